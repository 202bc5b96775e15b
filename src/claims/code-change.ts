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
    ({ tokens }) => !confirmation?.substance.includes(fingerprintOf(inOldNames(tokens.flat()))),
  );
  if (unconfirmed.length === 0) return undefined;
  const oldRegions = old ? readRegions(repo, old, followed.anchor) : [];
  if (!old || oldRegions.length === 0) {
    // A confirmed text that lacks the cited code is from before a rename, which came with a change that nobody has read.
    const isCertain = confirmation && (old?.blob === confirmation.blob || isOfThisRelease(confirmation));
    return isCertain ? { file, regions: unconfirmed } : undefined;
  }

  const isSame = (now: ReadRegion, then: ReadRegion) => {
    const [newTokens, oldTokens] = [inOldNames(now.tokens.flat()), then.tokens.flat()];
    if (differOnlyByRenames(old, oldTokens, file, newTokens)) return true;
    // A formatter can move the edge of a block. Each version of the region then still stands whole in the other file.
    return (
      now.name === undefined &&
      holds(substanceOf(old.path, old.text), newTokens) &&
      holds(inOldNames(substanceOf(file.path, file.text)), oldTokens)
    );
  };
  const changed = unconfirmed.filter((now) => !oldRegions.some((then) => isSame(now, then)));
  if (changed.length === 0) return undefined;
  const lost = oldRegions.filter((then) => !regions.some((now) => isSame(now, then)));
  return { file, regions: changed, before: { file: old, regions: lost } };
}

const holds = (whole: string[], part: string[]): boolean =>
  `\0${whole.join('\0')}\0`.includes(`\0${part.join('\0')}\0`);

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
