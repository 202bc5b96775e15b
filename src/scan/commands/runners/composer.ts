import { entriesAt, readData, textsAt } from '../../data-files.js';
import type { TaskRunner } from '../runner.js';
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
  read(repo, file) {
    const manifest = readData(repo, file);
    const scripts = entriesAt(manifest?.scripts);
    const bodyOf = (lines: unknown) =>
      textsAt(lines)
        .filter((line) => !/^\S+::\w+$/.test(line))
        .map(toShell)
        .join('\n');
    return manifest && { tasks: scripts.map(([name, lines]) => ({ name, file, body: bodyOf(lines) })) };
  },
  prefix: () => 'composer',
};
