import { filesWithText } from '../../repo/git-queries.js';
import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import type { Span } from '../../syntax/outline.js';
import { isSecretFile, redact } from '../../text/secrets.js';
import { counted } from '../../text/wording.js';

// The only ways in which a file's contents reach a model.

const MAX_LINE_CHARACTERS = 240;
const HITS_A_FILE = 3;
export const TRANSLATION = /(^|\/)(locales?|translations|i18n|lang)\/./;

export const mayShow = (repo: Repo, path: string): boolean => repo.hasFile(path) && !isSecretFile(path);

/** A file's text without its secrets, which are found in the whole so that a cut cannot hide what marks them. */
export function showable(repo: Repo, path: string): string | undefined {
  const text = mayShow(repo, path) ? repo.read(path) : undefined;
  return text === undefined ? undefined : redact(text, repo.root);
}

const shorten = (line: string): string =>
  line.length > MAX_LINE_CHARACTERS ? `${line.slice(0, MAX_LINE_CHARACTERS)} [cut]` : line;

/** Whole lines up to a budget. `advice` is given the number of lines that fitted, and says how to get the rest. */
export function fitLines(lines: string[], budget: number, advice: (kept: number) => string = () => ''): string {
  let used = 0;
  const short = lines.map(shorten);
  const end = short.findIndex((line) => {
    used += line.length + 1;
    return used > budget;
  });
  if (end === -1) return short.join('\n');
  return [...short.slice(0, end), `[cut: ${lines.length - end} more lines${advice(end)}]`].join('\n');
}

export function excerpt(path: string, text: string, { from, to }: Span, budget: number): string {
  const all = text.replace(/\n$/, '').split('\n');
  const [first, last] = [Math.max(1, from), Math.min(to, all.length)];
  const body = fitLines(all.slice(first - 1, last), budget, (kept) => `, from line ${first + kept}`);
  return `${path}, lines ${first}-${last} of ${all.length}:\n${body}`;
}

/** As `excerpt`, but what does not fit goes from both ends, so that the line that matters stays. */
export function excerptAround(path: string, text: string, span: Span, focus: number, budget: number): string {
  const lines = text.split('\n');
  let { from, to } = { from: Math.max(1, span.from), to: span.to };
  const size = () =>
    lines
      .slice(from - 1, to)
      .map(shorten)
      .join('\n').length + 1;
  for (to = Math.min(to, focus + 200); from < to && size() > budget; ) {
    if (focus - from > to - focus) from++;
    else to--;
  }
  const isCut = from > Math.max(1, span.from) || to < Math.min(span.to, lines.length - 1);
  return `${excerpt(path, text, { from, to }, Infinity)}${isCut ? '\n[cut]' : ''}`;
}

/** Room for the line that names a piece and the one that marks its cut. */
const FRAME_CHARACTERS = 130;

/** Fits pieces into one budget, in their order. What a short one leaves goes to the long ones. */
export function shareOut(pieces: Array<(room: number) => string>, budget: number, most = budget): string[] {
  const fitted = pieces.map((piece) => ({ piece, text: piece(most) }));
  let left = budget;
  for (const [done, entry] of fitted.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = left / (fitted.length - done);
    if (entry.text.length > share) entry.text = entry.piece(Math.max(100, share - FRAME_CHARACTERS));
    left -= entry.text.length + 2;
  }
  return fitted.map(({ text }) => text);
}

/** A few matching lines of each file, hand-written code first, so that one busy file does not crowd out the exception. */
export function searchLines(
  repo: Repo,
  files: readonly string[],
  word: string,
  linesOf: (text: string) => number[],
): string[] {
  const generated = generatedFiles(repo);
  const own = new Set(ownFiles(repo));
  const rank = (path: string) =>
    generated.has(path) || !own.has(path) || TRANSLATION.test(path) ? 2 : Number(isTestFile(path));
  const matching = filesHolding(repo, files, word).sort((a, b) => rank(a) - rank(b));
  const each = matching.length > 12 ? HITS_A_FILE : HITS_A_FILE * 4;
  const shown = matching.slice(0, 80).flatMap((path) => {
    const text = showable(repo, path) ?? '';
    const lines = text.split('\n');
    const hits = linesOf(text);
    const more = hits.length > each ? [`${path}: [${hits.length - each} more]`] : [];
    // Where there are few hits, the next lines save a request.
    const after = (line: number) =>
      matching.length <= 4 && hits.length <= 3 ? lines.slice(line, line + 2).map((next) => `    ${next.trim()}`) : [];
    return [
      ...hits.slice(0, each).flatMap((line) => [`${path}:${line}: ${lines[line - 1]?.trim()}`, ...after(line)]),
      ...more,
    ];
  });
  return shown.length === 0 ? [] : [`In ${counted(matching.length, 'file')}:`, ...shown];
}

function filesHolding(repo: Repo, files: readonly string[], word: string): string[] {
  // git is far quicker on a large tree.
  const candidates = files.length > 2000 ? filesWithText(repo, word) : undefined;
  return files.filter(
    (path) => (candidates?.has(path) ?? true) && mayShow(repo, path) && repo.read(path)?.includes(word),
  );
}
