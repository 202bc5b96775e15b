import type * as z from 'zod/mini';
import { textWhenCited } from '../../repo/first-cited.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { findMember, findSymbol } from '../../syntax/occurrences.js';
import { partsOfSymbol } from '../../syntax/outline.js';
import { placeOf } from '../../syntax/setting.js';
import { findVerbatim } from '../../syntax/text-search.js';
import { lineAt } from '../../text/lines.js';
import { declares, findCodeRename, standsNearby } from '../moved-code.js';
import { aboutFiles, checkAt, failsIfSeen, notRead, tooManyFiles, whyContentsRefused } from './files.js';
import { type AnchorKind, anchorWith, text } from './kind.js';
import { type Sighting, seenSchema, settingsAt, verdictOnSightings } from './sightings.js';

const schema = anchorWith({ path: text, symbol: text, seen: seenSchema });

type SymbolAnchor = z.infer<typeof schema>;

/** A name in a comment is no sighting at all. One in a string may be a key or a test's title. */
function* sightingsIn(file: string, code: string, name: string): Generator<Sighting> {
  for (const range of findVerbatim(code, name.replace(/\(\)$/, ''))) {
    const setting = placeOf(file, code, range);
    if (setting !== 'comment') yield { line: lineAt(code, range.start), setting };
  }
  for (const line of findMember(file, code, name)) yield { line, setting: 'code' };
}

/** A symbol is nearly always code, so only one that is not gets a note. */
function marked(repo: Repo, anchor: SymbolAnchor): SymbolAnchor {
  if (anchor.seen || check(repo, { ...anchor, seen: ['code'] }).status === 'holds' || tooManyFiles(repo, anchor.path))
    return anchor;
  const seen = settingsAt(repo, anchor.path, (file, code) => sightingsIn(file, code, anchor.symbol));
  return seen.length === 0 ? anchor : { ...anchor, seen };
}

function check(repo: Repo, anchor: SymbolAnchor): Verdict {
  const name = anchor.symbol;
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    const verdict = verdictOnSightings(repo, path, {
      shown: name,
      seen: anchor.seen,
      isWording: () => false,
      sightingsIn: (file, code) => sightingsIn(file, code, name),
      earlierText: (file) => textWhenCited(repo, file, 'symbol', name),
    });
    return verdict ?? notRead(repo, path) ?? failsIfSeen(repo, path, `${name} does not occur in the code of ${path}`);
  });
}

const occurs = (anchor: SymbolAnchor) => (file: string, code: string) =>
  findSymbol(file, code, anchor.symbol).length > 0;

/** A name occurs in a file's code: `{path: "src/charge.ts", symbol: "charge"}`. */
export const symbol: AnchorKind<SymbolAnchor> = {
  ...aboutFiles<SymbolAnchor>('symbol'),
  schema,
  check,
  marked,
  whyRefused: (repo, anchor) => whyContentsRefused(repo, anchor, () => check(repo, anchor)),
  historySearch: (_, anchor) => ({ paths: [anchor.path], words: partsOfSymbol(anchor.symbol) }),
  findRename(repo, anchor, breakage, difference) {
    const name = partsOfSymbol(anchor.symbol).at(-1) ?? '';
    const isIn = (file: string, code: string) => occurs(anchor)(file, code) && declares(file, code, name);
    return findCodeRename(repo, { path: anchor.path, text: anchor.symbol, isIn }, breakage, difference);
  },
  hasOnlyMoved: (repo, anchor) => standsNearby(repo, anchor.path, occurs(anchor)),
  spansIn: (file, code, anchor) => findSymbol(file, code, anchor.symbol).map((line) => ({ from: line, to: line })),
};
