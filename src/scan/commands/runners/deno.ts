import { taskTable } from './task-table.js';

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
