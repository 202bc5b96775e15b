import { folderOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { findSymbol } from '../../syntax/occurrences.js';
import { code } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { fileAbove } from '../find-files.js';
import { type Import, importsOf } from './imports.js';
import { textOf } from './mined-files.js';
import { groupBy, tally } from './tally.js';

const MIN_USERS = 5;
/** How many times as often as the library the wrapper is used. */
const MIN_LEAD = 4;
const MAX_FACTS = 12;
/** Clients and loggers, which projects set up once and wrap under a name of their own. */
const OFTEN_WRAPPED = /^(axios|ky|got|pino|winston|httpx|requests|structlog|loguru|ioredis|@prisma\/client)$/;
/** A module that marks anything in this way may be on its way out, however many files still use it. */
const DEPRECATED = /deprecat/i;

interface Wrapping {
  file: string;
  library: string;
  /** What is used from the wrapper, and what it stands for in the library. */
  name: string;
  original: string | undefined;
  users: string[];
}

export function wrapperFacts(repo: Repo): Fact[] {
  const imports = importsOf(repo);
  const importsBy = groupBy(imports, ({ file }) => file);
  const usesOf = groupBy(imports, ({ from }) => from);
  const wrappings = [...usesOf]
    .filter(([, uses]) => uses[0]?.isOwn && uses.length >= MIN_USERS)
    .flatMap(([file, uses]) =>
      (importsBy.get(file) ?? [])
        .filter(({ isOwn }) => !isOwn)
        .flatMap((inner) => wrappingOf(inner, uses, usesOf.get(inner.from) ?? []) ?? []),
    )
    // A default export goes by whatever name its users give it.
    .filter(({ file, name }) => findSymbol(file, textOf(repo, file), name).length > 0)
    .filter(({ file }) => !DEPRECATED.test(textOf(repo, file)))
    .sort((a, b) => b.users.length - a.users.length);
  // A folder of wrappers, such as a UI kit, is one convention.
  const byFolder = groupBy(wrappings, ({ file }) => folderOf(file));
  return [...byFolder.values()].slice(0, MAX_FACTS).map(([mostUsed]) => describe(repo, mostUsed as Wrapping));
}

function wrappingOf(inner: Import, uses: Import[], libraryUses: Import[]): Wrapping | undefined {
  const { file, from: library } = inner;
  for (const [name, count] of tally(uses.flatMap(({ names }) => names))) {
    if (count < MIN_USERS) break;
    const original = inner.names.find((candidate) => areAlike(candidate, name));
    const isClient = OFTEN_WRAPPED.test(library) && /api|http|client|request|fetch|log|redis|db|prisma/i.test(name);
    if (original === undefined && !isClient) continue;
    const direct = libraryUses.filter((use) => use.file !== file && (!original || use.names.includes(original))).length;
    const users = uses.filter(({ names }) => names.includes(name)).map((use) => use.file);
    if (count >= direct * MIN_LEAD) return { file, library, name, original, users };
  }
  return undefined;
}

/** The same name, or one that ends a little differently, as `useTranslate` and `useTranslation` do. */
function areAlike(a: string, b: string): boolean {
  const stem = Math.max(a.length, b.length) - 3;
  return a === b || (stem >= 8 && a.slice(0, stem) === b.slice(0, stem));
}

function describe(repo: Repo, { file, library, name, original, users }: Wrapping): Fact {
  const theirs = original && original !== name ? `${code(original)} from "${library}"` : `"${library}" directly`;
  const home = folderOf(fileAbove(repo, folderOf(file), ['package.json', 'pyproject.toml']) ?? '.');
  const opening = home === '.' ? 'Use' : `In ${code(`${home}/`)}, use`;
  const avoided = original === name ? `the one in "${library}"` : theirs;
  return {
    id: `wrapper:${file}`,
    kind: 'wrapper',
    paths: [file, home],
    text: `${opening} ${code(name)} from ${code(file)} rather than ${avoided}.`,
    anchors: [{ path: file, symbol: name }],
    // A name that a few files take through a module of odds and ends is no convention.
    weight: users.length >= 15 ? 0.75 : users.length >= 8 || original !== name ? 0.55 : 0.25,
  };
}
