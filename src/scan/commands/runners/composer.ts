import { textsAt } from '../../data-files.js';
import type { TaskRunner } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';
import { unknown } from '../verdicts.js';
import { SCRIPT_LIKE } from './node-packages.js';
import { readTaskTable } from './task-table.js';

const BUILT_IN = /^(install|update|require|remove|validate|audit|show|outdated|dump-?autoload|check-platform-reqs)$/;

const toShell = (line: string): string =>
  line
    .replace(/^@(?=php |composer )/, '')
    .replace(/^@putenv /, 'export ')
    .replace(/^@/, 'composer run ');

/** A line such as `Vendor\\Class::method` calls PHP, and is no shell. */
function bodyOf(script: unknown): string {
  const lines = textsAt(script).filter((line) => !/^\S+::\w+$/.test(line));
  return lines.map(toShell).join('\n');
}

/** https://getcomposer.org/doc/articles/scripts.md */
export const composer: TaskRunner = {
  name: 'composer',
  noun: 'script',
  programs: ['composer'],
  files: ['composer.json'],
  searchesUpward: true,
  parseCall(words) {
    const parsed = parseArguments(words.slice(1), /^(-d|--working-dir|--timeout)$/);
    const isExplicit = /^run(-script)?$/.test(parsed.operands[0] ?? '');
    const [name, ...args] = parsed.operands.slice(isExplicit ? 1 : 0);
    return {
      names: name && (isExplicit || !BUILT_IN.test(name)) ? [name] : [],
      args,
      folder: valuesOf(parsed, '-d', '--working-dir')[0],
      ifMissing: (missing) =>
        isExplicit || SCRIPT_LIKE.test(missing) ? undefined : unknown(`${missing} may come from Composer or a plugin`),
    };
  },
  read: (repo, file) => readTaskTable(repo, file, ['scripts'], bodyOf),
  prefix: () => 'composer',
};
