import type { Repo } from '../repo/repo.js';
import { symbolSpan } from '../syntax/outline.js';
import { substanceOf } from '../syntax/substance.js';
import type { CodeAnchor } from './cited-regions.js';
import type { Confirmation } from './claim.js';
import {
  type FileText,
  fingerprintOf,
  isOfThisRelease,
  presentFile,
  type ReadRegion,
  readRegions,
} from './confirmation.js';

/** What is known of a cited file as it was when the claim was last confirmed. */
export interface Baseline {
  file?: FileText;
  confirmation?: Confirmation;
}

/** Cited code that has changed in substance. `before` is absent when git no longer has the confirmed text. */
export interface CodeChange {
  file: FileText;
  regions: ReadRegion[];
  before?: { file: FileText; regions: ReadRegion[] };
}

/** An anchor as it was before renames were followed, and the old name for each new one. */
export interface Followed {
  anchor: CodeAnchor;
  oldNames: ReadonlyMap<string, string>;
}

/** How the code that an anchor cites has changed since the baseline. Undefined when it has not, and when nothing can tell. */
export function codeChange(
  repo: Repo,
  anchor: CodeAnchor,
  { file: old, confirmation }: Baseline,
  followed: Followed = { anchor, oldNames: new Map() },
): CodeChange | undefined {
  const file = presentFile(repo, anchor.path);
  if (!file || (!old && !confirmation) || file.blob === (confirmation ?? old)?.blob) return undefined;
  const inOldNames = (tokens: string[]) => tokens.map((token) => followed.oldNames.get(token) ?? token);
  const regions = readRegions(repo, file, anchor);
  const unconfirmed = regions.filter(
    ({ tokens }) => !confirmation?.substance.includes(fingerprintOf(inOldNames(tokens))),
  );
  if (unconfirmed.length === 0) return undefined;
  const oldRegions = old ? readRegions(repo, old, followed.anchor) : [];
  if (!old || oldRegions.length === 0) {
    // A confirmed text that lacks the cited code is from before a rename, which came with a change that nobody has read.
    const isCertain = confirmation && (old?.blob === confirmation.blob || isOfThisRelease(confirmation));
    return isCertain ? { file, regions: unconfirmed } : undefined;
  }

  const isSame = (now: ReadRegion, then: ReadRegion) =>
    differOnlyByRenames(old, then.tokens, file, inOldNames(now.tokens)) ||
    // A formatter can move the edge of a region. Each version of it then still stands whole in the other file.
    (standsIn(repo, old, file, now) && standsIn(repo, file, old, then));
  const changed = unconfirmed.filter((now) => !oldRegions.some((then) => isSame(now, then)));
  // The lines around a name that the file does not declare are cut anew by a formatter, so the whole file is compared too.
  if (changed.length === 0 || repo.once(wholeSubstance, old) === repo.once(wholeSubstance, file)) return undefined;
  const lost = oldRegions.filter((then) => !regions.some((now) => isSame(now, then)));
  return { file, regions: changed, before: { file: old, regions: lost } };
}

const joined = (tokens: string[]): string => `\0${tokens.join('\0')}\0`;
const wholeSubstance = (_: Repo, { path, text }: FileText): string => joined(substanceOf(path, text));

/** Whether a region of one version of a file stands, token for token, in the other version. */
function standsIn(repo: Repo, other: FileText, { path, text }: FileText, { spans }: ReadRegion): boolean {
  const parts = spans.map((span) => substanceOf(path, text, span)).filter((tokens) => tokens.length > 0);
  return parts.every((tokens) => repo.once(wholeSubstance, other).includes(joined(tokens)));
}

/** The tokens are the same, but for names that the file declares and that were changed throughout it. */
function differOnlyByRenames(old: FileText, oldTokens: string[], file: FileText, newTokens: string[]): boolean {
  if (oldTokens.length !== newTokens.length) return false;
  const newNames = new Map<string, string>();
  for (const [index, token] of oldTokens.entries())
    if (token !== newTokens[index]) newNames.set(token, newTokens[index] as string);
  if (newNames.size === 0) return true;
  const renamed = (tokens: string[]) => tokens.map((token) => newNames.get(token) ?? token).join('\0');
  if (renamed(oldTokens) !== newTokens.join('\0')) return false;
  const declaration = ({ path, text }: FileText, name: string) =>
    symbolSpan(path, text, name).flatMap((span) => substanceOf(path, text, span));
  return [...newNames].every(([from, to]) => {
    const before = declaration(old, from);
    const isReplaced = declaration(file, from).length === 0 && declaration(old, to).length === 0;
    return before.length > 0 && isReplaced && renamed(before) === declaration(file, to).join('\0');
  });
}
