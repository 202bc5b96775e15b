import { filesWithText } from '../../repo/git-queries.js';
import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import type { Span } from '../../syntax/outline.js';
import { divideBudget, shrinkable } from '../../text/budget.js';
import { isSecretFile, redact } from '../../text/secrets.js';
import { counted } from '../../text/wording.js';

// A file's contents reach a model only through these functions.

const MAX_LINE_CHARACTERS = 240;
const HITS_PER_FILE = 3;
export const TRANSLATION = /(^|\/)(locales?|translations|i18n|lang)\/./;

export const mayShow = (repo: Repo, path: string): boolean => repo.hasFile(path) && !isSecretFile(path);

/** A file's text without its secrets. The whole file is redacted, since an excerpt may lack the name that marks a secret. */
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
  const lines = text.split('\n').map(shorten);
  let from = Math.max(1, span.from);
  let to = Math.min(span.to, focus + 200);
  while (from < to && lines.slice(from - 1, to).join('\n').length + 1 > budget) {
    if (focus - from > to - focus) from++;
    else to--;
  }
  const isCut = from > Math.max(1, span.from) || to < Math.min(span.to, lines.length - 1);
  return `${excerpt(path, text, { from, to }, Infinity)}${isCut ? '\n[cut]' : ''}`;
}

/** Room for the line that names an excerpt and the one that marks its cut. */
const FRAME_CHARACTERS = 130;

/** Fits excerpts into one budget. Each is a function that renders it in a given room, and none gets more than `most`. */
export function fitExcerpts(excerpts: Array<(room: number) => string>, budget: number, most = budget): string[] {
  const texts = excerpts.map((render) => {
    const whole = render(most);
    return shrinkable(whole, (room) => (whole.length > room ? render(Math.max(100, room - FRAME_CHARACTERS)) : whole));
  });
  return divideBudget(budget, texts);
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
  const each = matching.length > 12 ? HITS_PER_FILE : HITS_PER_FILE * 4;
  const shown = matching.slice(0, 80).flatMap((path) => {
    const text = showable(repo, path) ?? '';
    const lines = text.split('\n');
    const hits = linesOf(text);
    // Where there are few hits, showing the next two lines saves a request.
    const following = matching.length <= 4 && hits.length <= 3 ? 2 : 0;
    const rows = hits
      .slice(0, each)
      .flatMap((line) => [
        `${path}:${line}: ${lines[line - 1]?.trim()}`,
        ...lines.slice(line, line + following).map((next) => `    ${next.trim()}`),
      ]);
    return hits.length > each ? [...rows, `${path}: [${hits.length - each} more]`] : rows;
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
