import picomatch from 'picomatch';
import { inFolder } from '../../../repo/paths.js';
import type { TaskRunner } from '../runner.js';
import { ownArguments, parseArguments } from '../shell.js';
import { unknown } from '../verdicts.js';
import { manifestsUnder } from './node-packages.js';
import { packageScripts } from './package-scripts.js';

const VALUED = /^(-F|--(filter|concurrency|scope|ignore|ui|log-order|cache-dir|since))$/;

/** https://turborepo.com/docs/reference/run and https://lerna.js.org/docs/features/run-tasks */
export const acrossPackages: TaskRunner = {
  ...packageScripts,
  prefix: undefined,
  programs: ['turbo', 'lerna'],
  parseCall(words, repo, cwd) {
    const [verb = '', ...rest] = parseArguments(ownArguments(words), VALUED).operands;
    const isRun = verb === 'run' || verb === 'watch';
    if (!isRun && (words[0] === 'lerna' || /^(gen|prune|login|link|ls|query|daemon|boundaries|)$/.test(verb)))
      return undefined;
    const all = manifestsUnder(repo, cwd);
    return {
      names: (isRun ? rest : [verb, ...rest]).map((name) => name.replace(/.*#/, '')),
      // The manifest at the top only hands the task on, so it comes last.
      members: all.toSorted((a, b) => Number(a === 'package.json') - Number(b === 'package.json')),
      ifMissing: (name) =>
        repo.read('turbo.json')?.includes(`${name}"`) ? unknown(`only turbo.json names ${name}`) : undefined,
    };
  },
};

/** https://github.com/bcomnes/npm-run-all2 */
export const runAll: TaskRunner = {
  ...packageScripts,
  prefix: undefined,
  programs: ['run-s', 'run-p', 'npm-run-all'],
  parseCall(words, repo, cwd) {
    const defined = packageScripts.read(repo, inFolder(cwd, 'package.json'))?.tasks ?? [];
    // Colons divide a script's name as slashes do a path.
    const asPath = (name: string) => name.replaceAll(':', '/');
    const expand = (name: string) =>
      name.includes('*')
        ? defined.map((task) => task.name).filter((other) => picomatch.isMatch(asPath(other), asPath(name)))
        : name;
    const { operands } = parseArguments(words.slice(1), /^--max-parallel$/);
    return { names: operands.flatMap((name) => expand(name.replace(/ .*/, ''))) };
  },
};
