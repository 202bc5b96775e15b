import { folderOf, inFolder, relativeTo } from '../../../repo/paths.js';
import type { TaskRunner } from '../runner.js';
import { taskTable } from './task-table.js';

const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];

const fromTable = taskTable({
  name: 'mise',
  noun: 'task',
  call: 'mise run',
  files: ['.mise.toml', '.config/mise.toml', 'mise.toml'],
  table: ['tasks'],
  shellKeys: ['run'],
  taskKeys: ['depends'],
});

/** https://mise.jdx.dev/tasks/ */
export const mise: TaskRunner = {
  ...fromTable,
  read(repo, file) {
    const list = fromTable.read(repo, file);
    const top = folderOf(file.replace(/(^|\/)\.config\//, '$1'));
    const scripts = TASK_FOLDERS.map((name) => inFolder(top, name)).flatMap((folder) =>
      repo.filesUnder(folder).map((path) => ({
        name: relativeTo(folder, path)
          .replace(/(\/_default)?(\.\w+)?$/, '')
          .replaceAll('/', ':'),
        file: path,
        body: repo.read(path) ?? '',
      })),
    );
    const isIncomplete = top !== '.' || /task_config|\balias\b|monorepo/.test(repo.read(file) ?? '');
    return (
      list && {
        tasks: [...list.tasks, ...scripts],
        ...(isIncomplete && { whyIncomplete: 'it has aliases or takes tasks from elsewhere' }),
      }
    );
  },
};
