import { readData, stringsOf, tableOf } from '../data.js';
import type { Runner } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';
import { unknown } from '../verdicts.js';
import { SCRIPT_LIKE } from './node-packages.js';

const BUILT_IN = /^(install|update|require|remove|validate|audit|show|outdated|dump-?autoload|check-platform-reqs)$/;

const toShell = (line: string): string =>
  line
    .replace(/^@(?=php |composer )/, '')
    .replace(/^@putenv /, 'export ')
    .replace(/^@/, 'composer run ');

/** https://getcomposer.org/doc/articles/scripts.md */
export const composer: Runner = {
  name: 'composer',
  noun: 'script',
  programs: ['composer'],
  files: ['composer.json'],
  searchesUpward: true,
  ask(words) {
    const parsed = parseArguments(words.slice(1), /^(-d|--working-dir|--timeout)$/);
    const isExplicit = /^run(-script)?$/.test(parsed.operands[0] ?? '');
    const [name, ...args] = parsed.operands.slice(isExplicit ? 1 : 0);
    return {
      names: name && (isExplicit || !BUILT_IN.test(name)) ? [name] : [],
      args,
      folder: valuesOf(parsed, '-d', '--working-dir')[0],
      otherwise: (missing) =>
        isExplicit || SCRIPT_LIKE.test(missing) ? undefined : unknown(`${missing} may come from Composer or a plugin`),
    };
  },
  read(repo, file) {
    const manifest = readData(repo, file);
    const scripts = Object.entries(tableOf(manifest?.scripts));
    const bodyOf = (lines: unknown) =>
      stringsOf(lines)
        .filter((line) => !/^\S+::\w+$/.test(line))
        .map(toShell)
        .join('\n');
    return manifest && { tasks: scripts.map(([name, lines]) => ({ name, file, body: bodyOf(lines) })) };
  },
  prefix: () => 'composer',
};
