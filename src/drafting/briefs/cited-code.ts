import { type Anchor, type AnchorOf, isKind, kindOf } from '../../claims/anchors/index.js';
import type { Claim } from '../../claims/claim.js';
import type { History } from '../../repo/history.js';
import { folderOf, nameOf, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { commitDiff } from '../../run/briefs/diffs.js';
import { excerptAround, fitExcerpts, fitLines, searchLines, showable } from '../../run/briefs/excerpts.js';
import type { FactParameters } from '../../scan/anchor.js';
import { isTestFile, sourceFiles } from '../../scan/own-code.js';
import { linesWithWord } from '../../syntax/occurrences.js';
import { outline, type Span, symbolSpan } from '../../syntax/outline.js';
import { redact } from '../../text/secrets.js';
import { headline, isOrdinaryChange } from './commits.js';

const LINES_AROUND = 7;
const MAX_PLAIN_WORD_LINES = 20;
/** A function up to this long is shown whole, since the guard that refutes a claim may stand anywhere in it. */
const WHOLE_FUNCTION_LINES = 45;

/** A piece of code or history, cut to a number of characters. */
type Excerpt = (budget: number) => string;

const MAX_PIECE_CHARACTERS = 3000;

/** Each claim with the code that it cites, and with what might speak against it. */
export function codeForClaims(repo: Repo, history: History, claims: readonly Claim[], budget: number): string {
  const heads = claims.map(({ id, text, anchors }) => {
    const cited = anchors.filter(({ mention }) => mention === undefined);
    return `## ${id}\n${text}\nAnchors: ${JSON.stringify(cited)}`;
  });
  const shown = new Set<string>();
  const once = (piece: Excerpt): Excerpt => {
    const whole = piece(MAX_PIECE_CHARACTERS);
    if (shown.has(whole)) return () => `${whole.split('\n')[0]} [shown with an earlier claim]`;
    shown.add(whole);
    return piece;
  };
  const pieces = claims.map(({ anchors }) => [
    ...anchors.flatMap((anchor) => citedPieces(repo, anchor)).map(once),
    ...counterExamples(repo, history, anchors).map(
      (text): Excerpt =>
        (room) =>
          fitLines(text.split('\n'), room),
    ),
  ]);
  const fitted = fitExcerpts(pieces.flat(), budget - heads.join('\n\n').length, MAX_PIECE_CHARACTERS);
  return heads.map((head, index) => [head, ...fitted.splice(0, pieces[index]?.length)].join('\n\n')).join('\n\n');
}

export const citedCode = (repo: Repo, anchor: Anchor): string[] =>
  citedPieces(repo, anchor).map((piece) => piece(MAX_PIECE_CHARACTERS));

const spansIn = (path: string, text: string, anchor: Anchor): Span[] =>
  kindOf(anchor).spansIn?.(path, text, anchor) ?? [];

function citedPieces(repo: Repo, anchor: Anchor): Excerpt[] {
  if (isKind(anchor, 'commit')) {
    const lines = `Commit ${anchor.commit}: ${commitDiff(repo, anchor.commit, '.', 1200)}`.split('\n');
    return [(room) => fitLines(lines, room)];
  }
  if (!isKind(anchor, 'symbol', 'quote', 'absent')) return [];
  for (const path of repo.filesAt(anchor.path)) {
    const text = showable(repo, path) ?? '';
    const shown = spanToShow(path, text, anchor);
    if (shown) return [(room) => excerptAround(path, text, shown.span, shown.focus, room)];
  }
  return [];
}

function spanToShow(
  path: string,
  text: string,
  anchor: AnchorOf<'symbol' | 'quote' | 'absent'>,
): { span: Span; focus: number } | undefined {
  const symbol = isKind(anchor, 'symbol') ? anchor.symbol : isKind(anchor, 'absent') ? anchor.within : undefined;
  const declared = symbol === undefined ? undefined : symbolSpan(path, text, symbol)[0];
  if (declared) return { span: { from: declared.from - 2, to: declared.to }, focus: declared.from };
  // The first use of a name that is declared elsewhere is its import.
  const hit = spansIn(path, text, anchor).at(isKind(anchor, 'symbol') ? -1 : 0);
  if (!hit) return undefined;
  const around = outline(path, text).find(
    ({ line, lastLine }) =>
      line <= hit.from &&
      hit.to <= lastLine &&
      lastLine - line > LINES_AROUND &&
      lastLine - line < WHOLE_FUNCTION_LINES,
  );
  const span = around
    ? { from: around.line, to: around.lastLine }
    : { from: hit.from - LINES_AROUND, to: hit.to + LINES_AROUND };
  return { span, focus: hit.from };
}

function counterExamples(repo: Repo, history: History, anchors: readonly Anchor[]): string[] {
  const found = anchors.flatMap((anchor) => {
    if (isKind(anchor, 'symbol')) return otherUsers(repo, anchor.path, anchor.symbol);
    if (isKind(anchor, 'quote')) return namesakes(repo, anchor);
    return isKind(anchor, 'fact') && typeof anchor.fact === 'object' ? commitsAgainst(history, anchor.fact) : [];
  });
  return found.slice(0, 3);
}

function otherUsers(repo: Repo, path: string, symbol: string): string[] {
  const word = symbol.split(/\.|::|#/).at(-1) as string;
  const others = sourceFiles(repo).filter((file) => file !== path && !isTestFile(file));
  const lines = searchLines(repo, others, word, (text) => linesWithWord(text, word).slice(0, 2));
  // So many uses of a plain word, such as `update`, are mostly of other things with that name.
  if (/^[A-Za-z][a-z]*$/.test(word) && lines.length > MAX_PLAIN_WORD_LINES) return [];
  return [
    lines.length === 0
      ? `No other source file, tests aside, uses ${word}.`
      : [`Other users of ${word}. ${lines[0]}`, ...lines.slice(1, 9)].join('\n'),
  ];
}

/** Files of the same name in sibling folders are where "all do this" and "only this one does" most often turn out false. */
function namesakes(repo: Repo, anchor: AnchorOf<'quote'>): string[] {
  if (!anchor.path.includes('/')) return [];
  const pattern = `${folderOf(folderOf(anchor.path))}/*/${nameOf(anchor.path)}`.replace(/^\.\//, '');
  const namesIn = (folder: string) => repo.filesUnder(folder).map(nameOf);
  const own = new Set(namesIn(folderOf(anchor.path)));
  const isTwin = (folder: string) =>
    namesIn(folder).filter((name) => own.has(name)).length >= Math.max(3, own.size / 2);
  const others = repo
    .filesAt(pattern)
    .filter((path) => path !== anchor.path && isTwin(folderOf(path)))
    .slice(0, 8);
  const hasIt = (path: string) => spansIn(path, showable(repo, path) ?? '', anchor).length > 0;
  const verdicts = others.map((path) => `${hasIt(path) ? 'also in' : 'not in'} ${path}`);
  return others.length > 0 ? [`"${anchor.quote}" is ${verdicts.join(', ')}.`] : [];
}

function commitsAgainst({ commits }: History, { kind, paths }: FactParameters): string[] {
  if (kind === 'generated' || paths.length < 2) return [];
  const matchers = paths.map((path) => pathMatcher([path]));
  const partial = commits.filter((commit) => {
    const touched = matchers.map((matches) => commit.changes.some(({ path }) => matches(path)));
    return (
      isOrdinaryChange(commit) && (kind === 'mirror' ? touched.includes(true) : touched[0]) && touched.includes(false)
    );
  });
  const examples = partial.slice(0, 4).map((commit) => `- ${redact(headline(commit))}`);
  return partial.length > 0
    ? [[`${partial.length} commits changed only some of ${paths.join(' ')}:`, ...examples].join('\n')]
    : [];
}
