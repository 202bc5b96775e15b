import { pythonLauncher } from '../../package-managers.js';
import type { TaskRunner } from '../runner.js';
import { taskTable } from './task-table.js';

const PYPROJECT = ['pyproject.toml'];

/** For a runner that is installed in the project's environment. */
const launched = (runner: TaskRunner): TaskRunner => ({
  ...runner,
  prefix: (repo, folder, name) => pythonLauncher(repo, folder) + runner.prefix?.(repo, folder, name),
});

/** https://poethepoet.natn.io/tasks/ */
export const poe = launched(
  taskTable({
    name: 'poe',
    noun: 'task',
    call: 'poe',
    files: PYPROJECT,
    table: ['tool', 'poe', 'tasks'],
    shellKeys: ['cmd', 'shell'],
    taskKeys: ['deps', 'sequence', 'ref'],
    includes: ['tool', 'poe', 'include'],
  }),
);

/** https://github.com/taskipy/taskipy */
export const taskipy = launched(
  taskTable({
    name: 'taskipy',
    noun: 'task',
    call: 'task',
    files: PYPROJECT,
    table: ['tool', 'taskipy', 'tasks'],
    shellKeys: ['cmd'],
  }),
);

const OR_A_PROGRAM = 'it may be a program in the environment';

/** https://pdm-project.org/latest/usage/scripts/ */
export const pdm = taskTable({
  name: 'pdm',
  noun: 'script',
  call: 'pdm run',
  files: PYPROJECT,
  table: ['tool', 'pdm', 'scripts'],
  shellKeys: ['cmd', 'shell'],
  taskKeys: ['composite'],
  whyIncomplete: OR_A_PROGRAM,
});

/** https://hatch.pypa.io/latest/config/environment/overview/#scripts */
export const hatch = taskTable({
  name: 'hatch',
  noun: 'script',
  call: 'hatch run',
  files: PYPROJECT,
  table: ['tool', 'hatch', 'envs', 'default', 'scripts'],
  whyIncomplete: OR_A_PROGRAM,
});

/** https://docs.deno.com/runtime/reference/cli/task/ */
export const deno = taskTable({
  name: 'deno',
  noun: 'task',
  call: 'deno task',
  files: ['deno.jsonc', 'deno.json'],
  table: ['tasks'],
  shellKeys: ['command'],
  taskKeys: ['dependencies'],
});
