import { folderOf, inFolder } from '../../../repo/paths.js';
import { relativeTo } from '../places.js';
import type { Runner } from '../runner.js';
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
export const mise: Runner = {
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
    const isOpen = top !== '.' || /task_config|\balias\b|monorepo/.test(repo.read(file) ?? '');
    return (
      list && {
        tasks: [...list.tasks, ...scripts],
        ...(isOpen && { open: 'it has aliases or takes tasks from elsewhere' }),
      }
    );
  },
};
