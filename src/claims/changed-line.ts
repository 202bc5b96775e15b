import type { Repo } from '../repo/repo.js';
import { regionsOf } from '../syntax/occurrences.js';
import { redact } from '../text/secrets.js';

/** A line that has this share of a lost quote's words is shown as what stands there now. */
const SAME_LINE = 0.5;
const MAX_SHOWN_CHARACTERS = 120;

/** A clause that shows the one changed line which is most like a lost quote, if one stands out. */
export function lineInPlaceOf(
  repo: Repo,
  anchor: { path: string; quote: string; within?: string },
  before: Repo | undefined,
) {
  const text = repo.read(anchor.path) ?? '';
  const regions = anchor.within === undefined ? undefined : regionsOf(anchor.path, text, anchor.within);
  const unchanged = new Set(before?.read(anchor.path)?.split('\n'));
  const wordsOf = (line: string) => new Set(line.match(/[\p{L}\p{N}_]+/gu));
  const wanted = [...wordsOf(anchor.quote)];
  const size = (words: string[]) => words.join('').length;
  const [best, next] = text
    .split('\n')
    .map((line, index) => ({ line, number: index + 1, words: wordsOf(line) }))
    .filter(({ line }) => !unchanged.has(line))
    .filter(({ number }) => regions?.some(({ from, to }) => from <= number && number <= to) ?? true)
    .map(({ words, ...rest }) => ({ ...rest, share: size(wanted.filter((word) => words.has(word))) / size(wanted) }))
    .filter(({ share }) => share >= SAME_LINE)
    .map((entry) => ({ ...entry, score: entry.share + Number(sameStart(entry.line, anchor.quote)) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score === next?.score) return undefined;
  const shown = redact(text, repo.root).split('\n')[best.number - 1] ?? '';
  return `line ${best.number} now reads "${shown.trim().slice(0, MAX_SHOWN_CHARACTERS)}"`;
}

/** Tells the line that sets a constant from the lines that use it. */
function sameStart(line: string, quote: string): boolean {
  const start = /^.*?[=:(]/.exec(quote)?.[0];
  return start !== undefined && line.replace(/\s/g, '').includes(start.replace(/\s/g, ''));
}
