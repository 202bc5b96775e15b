import { folderOf, nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { isTestFile } from '../own-code.js';
import { codeFiles } from './hand-written.js';
import { textOf } from './mined-files.js';
import { groupBy } from './tally.js';

export interface Import {
  /** The file that imports. */
  file: string;
  /** The project's own file, or else the library as it is written. */
  from: string;
  isOwn: boolean;
  names: string[];
}

/** Imports stand at the top of a file, but a component's script may follow its template. */
const HEAD_CHARACTERS = 4000;
const SCRIPT_IMPORT = /^[ \t]*import (?!type )([^'";]*?) ?from ['"]([^'"]+)/gm;
const PYTHON_IMPORT = /^(?:from ([\w.]+) import (\([^)]*|.*)|import ([\w.]+))/gm;

const moduleOf = (path: string): string => path.replace(/\.([cm]?[jt]sx?|py)$/, '').replace(/\/(index|__init__)$/, '');

const namesIn = (clause: string): string[] =>
  clause.replace(/\btype \w+|\bas \w+|\/\/.*|#.*/g, '').match(/[\w$]+/g) ?? [];

/** What the project's JavaScript, TypeScript and Python import, outside tests. */
export function importsOf(repo: Repo): Import[] {
  const files = codeFiles(repo).filter((path) => /\.([cm]?[jt]sx?|vue|svelte|py)$/.test(path) && !isTestFile(path));
  const byModule = new Map(files.map((path) => [moduleOf(path), path]));
  const byName = groupBy(byModule.keys(), nameOf);
  // An alias or a package name stands for some folder. The only module that ends so is the one meant.
  const endingIn = (tail: string) => {
    const found = (byName.get(nameOf(tail)) ?? []).filter((module) => module === tail || module.endsWith(`/${tail}`));
    return found.length === 1 ? byModule.get(found[0] as string) : undefined;
  };
  const relative = (file: string, path: string) => byModule.get(moduleOf(pathFrom(folderOf(file), path) ?? ''));

  const fromScript = (file: string, [, clause = '', source = '']: RegExpExecArray): Import[] => {
    const alias = /^(?:@\/|[~#]\/?|\$lib\/|src\/)(.*)/.exec(source)?.[1];
    const names = namesIn(clause);
    if (alias === undefined && !source.startsWith('.')) return [{ file, from: source, isOwn: false, names }];
    const from = alias === undefined ? relative(file, source) : endingIn(moduleOf(alias));
    return from ? [{ file, from, isOwn: true, names }] : [];
  };
  const fromPython = (file: string, [, module, clause = '', plain]: RegExpExecArray): Import[] => {
    const source = module ?? plain ?? '';
    const dots = /^\.*/.exec(source)?.[0].length ?? 0;
    const path = source.slice(dots).replaceAll('.', '/');
    const own = dots > 0 ? relative(file, '../'.repeat(dots - 1) + path) : path.includes('/') && endingIn(path);
    return own || dots === 0 ? [{ file, from: own || source, isOwn: Boolean(own), names: namesIn(clause) }] : [];
  };
  return files.flatMap((file) => {
    const head = textOf(repo, file).slice(0, /\.(vue|svelte)$/.test(file) ? undefined : HEAD_CHARACTERS);
    const [pattern, read] = file.endsWith('.py') ? [PYTHON_IMPORT, fromPython] : [SCRIPT_IMPORT, fromScript];
    return [...head.matchAll(pattern)].flatMap((match) => read(file, match));
  });
}
