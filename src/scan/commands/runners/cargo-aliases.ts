import { at, readData, stringsOf, tableOf } from '../data.js';
import { fileAbove } from '../places.js';
import type { Runner } from '../runner.js';

const FILES = ['.cargo/config.toml'];

/** https://doc.rust-lang.org/cargo/reference/config.html#alias */
export const cargoAliases: Runner = {
  name: 'cargo',
  noun: 'alias',
  programs: ['cargo'],
  files: FILES,
  searchesUpward: true,
  ask([, name = '', ...args], repo, cwd) {
    const aliases = tableOf(readData(repo, fileAbove(repo, cwd, FILES) ?? '')?.alias);
    return Object.hasOwn(aliases, name) ? { names: [name], args } : undefined;
  },
  read(repo, file) {
    const aliases = Object.entries(tableOf(at(readData(repo, file), 'alias')));
    return { tasks: aliases.map(([name, words]) => ({ name, file, body: `cargo ${stringsOf(words).join(' ')}` })) };
  },
  prefix: () => 'cargo',
};
