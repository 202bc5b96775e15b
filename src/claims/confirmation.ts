import { createHash } from 'node:crypto';
import { version } from '../../package.json';
import { blobIdOf } from '../repo/blobs.js';
import type { Repo } from '../repo/repo.js';
import { textOf } from '../scan/miners/mined-files.js';
import { partsOfSymbol } from '../syntax/outline.js';
import { substanceOf } from '../syntax/substance.js';
import { type Anchor, checkAnchor, isKind } from './anchors/index.js';
import { type CodeAnchor, citedRegions, codeAnchorsOf, type Region } from './cited-regions.js';
import type { Claim, Confirmation } from './claim.js';

/** A file's text, with the id that git would give it. */
export interface FileText {
  path: string;
  text: string;
  blob: string;
}

/** A region with its tokens. */
export interface ReadRegion extends Region {
  tokens: string[];
}

export const fileText = (path: string, text: string): FileText => ({ path, text, blob: blobIdOf(text) });

/** Only the id is kept here. The text is shared with the anchors' checks, which keep a limited amount of it. */
function readFile(repo: Repo, path: string): FileText | undefined {
  const text = textOf(repo, path);
  // A file that cannot be read has an empty text too.
  if (text === '' && repo.read(path) === undefined) return undefined;
  return {
    path,
    blob: blobIdOf(text),
    get text() {
      return textOf(repo, path);
    },
  };
}

export const presentFile = (repo: Repo, path: string): FileText | undefined => repo.once(readFile, path);

const newRegions = () => new Map<string, ReadRegion[]>();

/** Claims share anchors, so each is read once in each version of its file. */
export function readRegions(repo: Repo, { path, text, blob }: FileText, anchor: CodeAnchor): ReadRegion[] {
  const known = repo.once(newRegions);
  const key = blob + JSON.stringify(anchor);
  if (!known.has(key)) {
    const read = (region: Region) => {
      const tokens = region.spans.flatMap((span) => substanceOf(path, text, span));
      // A declaration that only got another name does what it did, so its own name is left out.
      const name = tokens.indexOf(partsOfSymbol(region.name ?? '').at(-1) ?? '');
      return { ...region, tokens: name === -1 ? tokens : tokens.toSpliced(name, 1) };
    };
    known.set(key, citedRegions(path, text, anchor).map(read));
  }
  return known.get(key) as ReadRegion[];
}

export const fingerprintOf = (tokens: string[]): string =>
  createHash('sha256').update(tokens.join('\0')).digest('hex').slice(0, 8);

/** Another release may split code into other tokens, so a fingerprint that it took proves no change. */
export const isOfThisRelease = ({ release }: Confirmation): boolean => release === version;

export function confirmationOf(repo: Repo, file: FileText, anchors: readonly CodeAnchor[]): Confirmation {
  const regions = anchors.flatMap((anchor) => readRegions(repo, file, anchor));
  const fingerprints = new Set(regions.map(({ tokens }) => fingerprintOf(tokens)));
  return { blob: file.blob, release: version, substance: [...fingerprints].sort().join(' ') };
}

/** Notes that a claim was found true of the code as it is now. A mined claim needs no note, as a program can test all of it. */
export function confirm(repo: Repo, { confirmed: _, ...claim }: Claim): Claim {
  const anchors = claim.basis === 'checked' ? [] : codeAnchorsOf(repo, claim.anchors);
  const entries = [...new Set(anchors.map(({ path }) => path))].flatMap((path) => {
    const file = presentFile(repo, path);
    const own = anchors.filter((anchor) => anchor.path === path);
    const isSound = own.every((anchor) => checkAnchor(repo, anchor).status !== 'fails');
    return file && isSound ? [[path, confirmationOf(repo, file, own)] as const] : [];
  });
  return entries.length === 0 ? claim : { ...claim, confirmed: Object.fromEntries(entries) };
}

/** The quick test, which needs no git. A file that has not changed is hashed and never parsed. */
export function isAsConfirmed(repo: Repo, anchor: CodeAnchor, { blob, substance }: Confirmation): boolean {
  const file = presentFile(repo, anchor.path);
  if (!file || file.blob === blob) return true;
  return readRegions(repo, file, anchor).every(({ tokens }) => substance.includes(fingerprintOf(tokens)));
}

/** An anchor held when its claim was confirmed. So it holds, with no parsing, while its file is unchanged and has its words. */
export function holdsAsConfirmed(repo: Repo, { confirmed }: Claim, anchor: Anchor): boolean {
  if (!confirmed || !isKind(anchor, 'quote', 'symbol') || !Object.hasOwn(confirmed, anchor.path)) return false;
  const file = presentFile(repo, anchor.path);
  const words = isKind(anchor, 'quote')
    ? [anchor.quote, ...partsOfSymbol(anchor.within ?? '')]
    : partsOfSymbol(anchor.symbol);
  return (
    file !== undefined && file.blob === confirmed[anchor.path]?.blob && words.every((word) => file.text.includes(word))
  );
}
