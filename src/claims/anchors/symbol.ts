import type * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { HOLDS } from '../../scan/commands/verdicts.js';
import { findEarlySymbol, findSymbol } from '../../syntax/occurrences.js';
import { partsOfSymbol } from '../../syntax/outline.js';
import { declares, findCodeRename, standsNearby } from '../moved-code.js';
import { aboutFiles, checkAt, failsIfSeen, firstPlace, notRead, tooManyFiles, whyContentsRefused } from './files.js';
import { type AnchorKind, anchorWith, text } from './kind.js';

const schema = anchorWith({ path: text, symbol: text });

type SymbolAnchor = z.infer<typeof schema>;

function check(repo: Repo, anchor: SymbolAnchor): Verdict {
  const name = anchor.symbol;
  const find = (file: string, code: string) => findEarlySymbol(file, code, name) ?? findSymbol(file, code, name)[0];
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    if (firstPlace(repo, path, find)) return HOLDS;
    return notRead(repo, path) ?? failsIfSeen(repo, path, `${name} does not occur in the code of ${path}`);
  });
}

const occurs = (anchor: SymbolAnchor) => (file: string, code: string) =>
  findSymbol(file, code, anchor.symbol).length > 0;

/** A name occurs in a file's code: `{path: "src/charge.ts", symbol: "charge"}`. */
export const symbol: AnchorKind<SymbolAnchor> = {
  ...aboutFiles<SymbolAnchor>('symbol'),
  schema,
  check,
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
