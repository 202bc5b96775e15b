import type { Repo } from '../repo/repo.js';
import { findQuote, findSymbol } from '../syntax/occurrences.js';
import { isSecretFile } from '../text/secrets.js';
import { type Anchor, isKind, markAnchor, pathOf } from './anchors/index.js';
import type { Claim } from './claim.js';
import { codeSpans, fileDeclaring, symbolIn } from './mentions.js';

// A model cites the lines that it read, and most edits to those leave its claim true.
// So a claim that a model wrote fails a check only by what its own words say.

const COMPOUND = /[a-z][A-Z]|\w_\w|\w([.#]|::)\w/;
const SETS_A_VALUE =
  /^[^(){};=]*\w['"]?\s*(:?=>?|:)\s*(-?\d[\w.]*(\s*\*\s*[\w.]+)*|true|false|True|False|"[^"]*"|'[^']*')[,;]?$/;
/** Names are not anchored in documents, since a document can stop mentioning a name that the code still has. */
const PROSE = /\.(md[cx]?|rst|adoc)$/;
const NUMBER_WORDS = 'two three four five six seven eight nine ten'.split(' ');
/** Shorter text, such as `%d` or `-1`, is in too many files for its loss to be seen. */
const MIN_PHRASE_CHARACTERS = 6;

/** Marks as an example the cited code that a claim's words do not name, and adds an anchor for each thing that they do name. */
export function weighClaim(repo: Repo, claim: Claim): Claim {
  if (claim.basis !== 'inferred') return claim;
  const spans = codeSpans(claim.text);
  const given = claim.anchors.filter(({ mention }) => mention === undefined);
  const implied = claim.anchors.filter((anchor) => anchor.mention !== undefined && !isKind(anchor, 'symbol', 'quote'));
  const cited = [...new Set(given.flatMap((anchor) => pathOf(anchor) ?? []))];
  const namedPaths = cited.flatMap((path) => {
    const mention = spans.find((span) => /[./]/.test(span) && `/${path}`.endsWith(`/${span.replace(/\/$/, '')}`));
    return mention === undefined ? [] : [{ path, mention }];
  });
  const files = cited.filter((path) => repo.hasFile(path) && !isSecretFile(path) && !PROSE.test(path));
  const phrases = [...claim.text.replace(/`[^`]*`/g, '').matchAll(/"([^"]+ [^"]+)"/g)].map(
    (match) => match[1] as string,
  );
  const isPath = (span: string) =>
    [...namedPaths, ...implied].some((anchor) => pathOf(anchor) !== undefined && anchor.mention === span);
  const namedCode = [...spans.filter((span) => !isPath(span)), ...phrases].flatMap(
    (span) => codeNamed(repo, span, files, namedPaths) ?? [],
  );
  const newPaths = namedPaths.filter(({ mention }) => !implied.some((anchor) => anchor.mention === mention));
  return {
    ...claim,
    anchors: [
      ...given.map((anchor) => weighed(anchor, claim.text)),
      ...implied,
      ...newPaths,
      ...namedCode.map((anchor) => markAnchor(repo, anchor)),
    ],
  };
}

function weighed(anchor: Anchor, text: string): Anchor {
  if (pathOf(anchor) === undefined || anchor.example) return anchor;
  const isDecisive = isKind(anchor, 'absent') || (isKind(anchor, 'quote') && holdsValue(anchor.quote, text));
  return isDecisive ? { ...anchor, movable: true } : { ...anchor, example: true };
}

/** The quote sets a constant, or holds a number that the claim gives. */
function holdsValue(quote: string, text: string): boolean {
  const numbers = (words: string): string[] => words.match(/(?<![\w.]|\w-)\d+(\.\d+)?(?!\w)/g) ?? [];
  const spelt = NUMBER_WORDS.flatMap((word, index) =>
    new RegExp(`\\b${word}\\b`, 'i').test(text) ? `${index + 2}` : [],
  );
  const said = [...numbers(text), ...spelt].filter((number) => Number(number) > 1);
  return SETS_A_VALUE.test(quote.trim()) || numbers(quote).some((number) => said.includes(number));
}

/** An anchor for a name or phrase of the claim, in the cited file that has it. It is movable unless the claim names that file too. */
function codeNamed(repo: Repo, span: string, files: string[], namedPaths: Array<{ path: string }>): Anchor | undefined {
  const symbol = symbolIn(span);
  if (symbol === undefined) {
    const path =
      span.length < MIN_PHRASE_CHARACTERS
        ? undefined
        : files.find((file) => findQuote(file, repo.read(file) ?? '', span).length > 0);
    return path === undefined ? undefined : { path, quote: span, mention: span, movable: true };
  }
  const users = files.filter((path) => findSymbol(path, repo.read(path) ?? '', symbol).length > 0);
  const home = fileDeclaring(repo, users, symbol);
  // A plain word that no cited file declares is as likely a key or a value.
  const path = home ?? (COMPOUND.test(symbol) ? users[0] : undefined);
  if (path === undefined) return undefined;
  const isPlaced = namedPaths.some((named) => named.path === home);
  return { path, symbol, mention: span, ...(!isPlaced && { movable: true }) };
}
