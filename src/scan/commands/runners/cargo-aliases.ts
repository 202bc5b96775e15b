import { readData, tableAt, textsAt } from '../../data-files.js';
import { fileAbove } from '../../find-files.js';
import type { TaskRunner } from '../runner.js';
import { readTaskTable } from './task-table.js';

const FILES = ['.cargo/config.toml'];

/** https://doc.rust-lang.org/cargo/reference/config.html#alias */
export const cargoAliases: TaskRunner = {
  name: 'cargo',
  noun: 'alias',
  programs: ['cargo'],
  files: FILES,
  searchesUpward: true,
  parseCall([, name = '', ...args], repo, cwd) {
    const aliases = tableAt(readData(repo, fileAbove(repo, cwd, FILES) ?? '')?.alias);
    return Object.hasOwn(aliases, name) ? { names: [name], args } : undefined;
  },
  read: (repo, file) => readTaskTable(repo, file, ['alias'], (words) => `cargo ${textsAt(words).join(' ')}`),
  prefix: () => 'cargo',
};
