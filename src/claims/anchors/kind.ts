import * as z from 'zod/mini';
import type { Difference } from '../../repo/changes.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import type { Fact } from '../../scan/facts.js';
import type { Span } from '../../syntax/outline.js';
import type { Breakage } from '../breakage.js';
import type { Rename } from '../renames.js';
import type { Anchor } from './index.js';

// The schemas of a record use zod/mini, since `check` reads records and the full zod is slow to set up.
export const text = z.string().check(z.minLength(1), z.maxLength(500));
export const optionalText = z.optional(text);

/** The schema of one kind of anchor: its own keys, and the marks that any anchor may have. */
export const anchorWith = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.strictObject({
    ...shape,
    /** The anchor only illustrates its claim, so its loss is a warning. */
    example: z.optional(z.boolean()),
    /** Set by the program, on an anchor that it took from this text in backticks. */
    mention: optionalText,
    /** Set by the program, where a claim does not say which file holds the code. A mere move is then a warning. */
    movable: z.optional(z.boolean()),
  });

/** What a claim may cite, beyond the project's files. */
export interface Citable {
  facts: () => Fact[];
  sources: string[];
  scope: string[];
}

/** What narrows the search for the commit that broke an anchor: the paths that it changed, and words of which a changed line holds one. */
export interface HistorySearch {
  paths: string[];
  words: string[];
}

/** All that the program knows about one kind of anchor. */
export interface AnchorKind<Own> {
  schema: z.ZodMiniType<Own>;

  /** Whether the anchor holds in this view of the project. */
  check(repo: Repo, anchor: Own): Verdict;
  /** What a record stores for a drafted anchor, or why it cannot be stored. By default it is stored as it is. */
  toStored?(anchor: Own, citable: Citable): Anchor[] | string;
  /** The anchor with a note of how its text stands today, where later checks need one. A note that it has is kept. */
  marked?(repo: Repo, anchor: Own): Own;
  /** Why a new claim may not rest on the anchor. By default that is only when it fails. */
  whyRefused?(repo: Repo, anchor: Own, citable: Citable): string | undefined;

  /** Undefined when no single commit can have broken the anchor. */
  historySearch(repo: Repo, anchor: Own): HistorySearch | undefined;
  /** A clause on what seems to stand in the lost thing's place. It is never enough for a repair. */
  hint?(repo: Repo, anchor: Own, before: Repo | undefined): string | undefined;

  /** The paths that the anchor names. One that is gone may have been renamed. */
  paths(anchor: Own): string[];
  /** The rename that broke the anchor, where it was not that of a path and the change leaves no doubt. */
  findRename?(repo: Repo, anchor: Own, breakage: Breakage, difference: () => Difference): Rename | undefined;
  /** The anchor as it reads after a rename. */
  renamed(anchor: Own, rename: Rename): Own;
  /** Whether an anchor that failed has lost only its place. It reads no history, so a shallow clone says the same. */
  hasOnlyMoved?(repo: Repo, anchor: Own): boolean;

  /** For a kind that looks inside files: where in one file's text the thing that it looks for stands. */
  spansIn?(path: string, text: string, anchor: Own): Span[];
}

/** The parts of a kind that only cites. Such an anchor is checked when its claim is written, and holds from then on. */
export const NEVER_STALE = {
  check: (): Verdict => ({ status: 'holds' }),
  historySearch: () => undefined,
  paths: () => [],
  renamed: <Own>(anchor: Own) => anchor,
};
