import { nameOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { readData, textAt } from '../../data-files.js';
import { textIn } from '../../find-files.js';
import { isVariable, parseArguments, valuesOf } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, fails, HOLDS, listInstead, unknown } from '../verdicts.js';

const cargo = (verb: string) => new RegExp(`^cargo (\\+\\S+ )?(${verb})( |$)`);

const crateName = (repo: Repo, manifest: string) => textAt(readData(repo, manifest), 'package', 'name');

export const rust: Toolchain = {
  language: 'Rust',
  sources: /\.rs$/,
  manifests: ['Cargo.toml'],
  spansPackages: true,
  tools: [
    {
      call: cargo('test|nextest run'),
      kind: 'test',
      narrow: / (-p|--(package|test|doc|no-run|target|manifest-path|ignored|no-default-features))\b|^cargo test \w/,
    },
    { call: cargo('clippy'), kind: 'lint', rewrites: / --fix\b/ },
    { call: cargo('fmt .*--check'), kind: 'lint', narrow: ALWAYS },
    { call: cargo('fmt'), kind: 'format', rewrites: ALWAYS },
    { call: cargo('check'), kind: 'typecheck', narrow: / (-p|--(package|target|manifest-path))\b/ },
    { call: cargo('build'), kind: 'build' },
  ],
  usualTest: (repo, folder) =>
    `cargo test${/^\[workspace\]/m.test(textIn(repo, folder, 'Cargo.toml')) ? ' --workspace' : ''}`,
  programs: /^cargo$/,
  check(repo, words, cwd) {
    const parsed = parseArguments(
      words.slice(1).filter((word) => !word.startsWith('+')),
      /^(-p|--package|--manifest-path|--features)$/,
    );
    const verb = parsed.operands[0] ?? '';
    if (!/^(test|build|check|clippy|fmt|run|doc|bench|clean|update|fix)$/.test(verb))
      return unknown(`cargo ${verb} may be installed apart`);
    const [manifest] = valuesOf(parsed, '--manifest-path');
    if (manifest && !isVariable(manifest)) return checkPath(repo, pathFrom(cwd, manifest));
    const [wanted] = valuesOf(parsed, '-p', '--package');
    if (!wanted || !/^[\w-]+$/.test(wanted) || verb === 'update') return HOLDS;
    const names = repo.files.flatMap((path) => (nameOf(path) === 'Cargo.toml' && crateName(repo, path)) || []);
    if (names.includes(wanted)) return HOLDS;
    if (repo.unseenPaths.size > 0) return unknown(`${wanted} is not among what can be seen`);
    return fails(`the workspace has no crate ${wanted}; ${listInstead(wanted, names)}`);
  },
};
