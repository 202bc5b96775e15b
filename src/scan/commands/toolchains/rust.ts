import { folderOf, inFolder, nameOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { at, readData, textAt, textsAt } from '../../data-files.js';
import { fileAbove, textIn } from '../../find-files.js';
import { isVariable, parseArguments, valuesOf } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, fails, HOLDS, listInstead, unknown } from '../verdicts.js';

const cargo = (verb: string) => new RegExp(`^cargo (\\+\\S+ )?(${verb})( |$)`);

const crateName = (repo: Repo, manifest: string) => textAt(readData(repo, manifest), 'package', 'name');

const NEEDS_A_FEATURE = /#\[cfg\(not\(any\(((?:\s*feature = "[\w-]+",?)+)\s*\)\)\)\]\s*compile_error!/;

/** The option without which a crate refuses to compile, as when one of several databases has to be chosen. */
function neededFeature(repo: Repo, folder: string): string {
  const roots = ['build.rs', 'src/main.rs', 'src/lib.rs'].map((name) => textIn(repo, folder, name));
  const choices: string[] = NEEDS_A_FEATURE.exec(roots.join('\n'))?.[1]?.match(/(?<=")[\w-]+(?=")/g) ?? [];
  if (choices.length === 0) return '';
  const features = at(readData(repo, inFolder(folder, 'Cargo.toml')), 'features');
  const enabled = new Set(['default']);
  for (const name of enabled) for (const next of textsAt(features, name)) enabled.add(next);
  return choices.some((name) => enabled.has(name)) ? '' : ` --features ${choices[0]}`;
}

export const rust: Toolchain = {
  sources: /\.rs$/,
  manifests: ['Cargo.toml'],
  spansPackages: true,
  tools: [
    {
      call: cargo('test|nextest run'),
      kind: 'test',
      narrow: / (-p|--(package|test|doc|no-run|target|manifest-path|ignored|no-default-features))\b/,
    },
    { call: cargo('clippy'), kind: 'lint', rewrites: / --fix\b/ },
    { call: cargo('fmt .*--check'), kind: 'lint', narrow: ALWAYS },
    { call: cargo('fmt'), kind: 'format', rewrites: ALWAYS },
    { call: cargo('check'), kind: 'typecheck', narrow: / (-p|--(package|target|manifest-path))\b/ },
    { call: cargo('build'), kind: 'build' },
  ],
  usual(repo, folder) {
    const workspace = /^\[workspace\]/m.test(textIn(repo, folder, 'Cargo.toml')) ? ' --workspace' : '';
    const all = workspace + neededFeature(repo, folder);
    return [
      `cargo test${all}`,
      `cargo build${all}`,
      `cargo check${all}`,
      fileAbove(repo, folder, ['clippy.toml', '.clippy.toml']) && `cargo clippy${all}`,
      'cargo fmt',
    ];
  },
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
  oneTest: [
    {
      call: /^cargo/,
      files: /\.rs$/,
      picksByName: true,
      folderCommand(path, { repo, folder }) {
        const crate = crateName(repo, `${inFolder(folder, path)}/Cargo.toml`);
        return crate ? `cargo test -p ${crate}` : undefined;
      },
      declaration: /#\[(?:\w+::)?test\]\s+(?:async )?fn (\w{8,})/,
      command({ path, name }, { repo, folder }) {
        const manifest = fileAbove(repo, folderOf(inFolder(folder, path)), ['Cargo.toml']) ?? '';
        const crate = folderOf(manifest) !== folder && crateName(repo, manifest);
        return `cargo test ${crate ? `-p ${crate} ` : ''}${name}`;
      },
    },
  ],
};
