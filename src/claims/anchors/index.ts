import * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { absent } from './absent.js';
import { command } from './command.js';
import { commit } from './commit.js';
import { dependency } from './dependency.js';
import { fact } from './fact.js';
import type { AnchorKind } from './kind.js';
import { path } from './path.js';
import { quote } from './quote.js';
import { source } from './source.js';
import { symbol } from './symbol.js';

// There is no anchor for a line number or a file's hash, since both change far more often than the truth of a claim.

/** An anchor is of the first kind whose name is one of its keys. So `path` stands after the kinds that also have a path. */
const KINDS = { quote, symbol, absent, path, command, dependency, fact, commit, source };

export type KindName = keyof typeof KINDS;
export type AnchorOf<Name extends KindName> = z.infer<(typeof KINDS)[Name]['schema']>;

/** What a claim rests on: something that a program can look for in the project. */
export type Anchor = AnchorOf<KindName>;

export const anchorSchema: z.ZodMiniType<Anchor> = z.union(
  Object.values(KINDS).map(({ schema }) => schema),
  'an anchor is one of {path}, {path, symbol}, {path, quote, within?}, {path, absent, within?}, {command, cwd}, {dependency, major?}, {fact}, {commit} and {source}',
);

const KIND_NAMES = Object.keys(KINDS) as KindName[];

export function kindNameOf(anchor: Anchor): KindName {
  const name = KIND_NAMES.find((each) => each in anchor);
  if (name === undefined) throw new Error(`This anchor is of no known kind: ${JSON.stringify(anchor)}`);
  return name;
}

export const kindOf = (anchor: Anchor) => KINDS[kindNameOf(anchor)] as AnchorKind<Anchor>;

export function isKind<Name extends KindName>(anchor: Anchor, ...names: Name[]): anchor is AnchorOf<Name> {
  return names.includes(kindNameOf(anchor) as Name);
}

export const anchorsOfKind = <Name extends KindName>(anchors: readonly Anchor[], ...names: Name[]): AnchorOf<Name>[] =>
  anchors.filter((anchor) => isKind(anchor, ...names));

/** The file, folder or glob of an anchor that is about files. */
export const pathOf = (anchor: Anchor): string | undefined => ('path' in anchor ? anchor.path : undefined);

export const markAnchor = (repo: Repo, anchor: Anchor): Anchor => kindOf(anchor).marked?.(repo, anchor) ?? anchor;

export const checkAnchor = (repo: Repo, anchor: Anchor): Verdict => kindOf(anchor).check(repo, anchor);
