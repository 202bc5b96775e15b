import { taskTable } from './task-table.js';

/** https://mise.jdx.dev/tasks/toml-tasks.html */
export const mise = taskTable({
  name: 'mise',
  noun: 'task',
  call: 'mise run',
  files: ['.mise.toml', '.config/mise.toml', 'mise.toml'],
  table: ['tasks'],
  shellKeys: ['run'],
  taskKeys: ['depends'],
  open: 'a task may be a file of its own',
});
