import type { Claim } from '../../claims/claim.js';
import { type PathAnchor, readsContents, spansIn } from '../../claims/path-anchors.js';
import type { Anchor, FactParameters } from '../../evidence/anchor.js';
import { isTestFile, sourceFiles } from '../../evidence/own-code.js';
import { linesWithWord } from '../../evidence/source/occurrences.js';
import { outline, type Span, symbolSpan } from '../../evidence/source/outline.js';
import type { History } from '../../repo/history.js';
import { folderOf, nameOf, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { redact } from '../../repo/secrets.js';
import { headline, isTelling } from '../briefs/commits.js';
import { commitDiff, shareOut } from './diffs.js';
import { excerpt, searchLines, showable } from './excerpts.js';

const LINES_AROUND = 7;
/** A function up to this long is shown whole, since the guard that refutes a claim may stand anywhere in it. */
const WHOLE_FUNCTION_LINES = 45;

/** Each claim with the code that it cites, and with what might speak against it. */
export function evidenceForClaims(repo: Repo, history: History, claims: readonly Claim[], budget: number): string {
  const shown = new Set<string>();
  const once = (piece: string) =>
    shown.size < shown.add(piece).size ? piece : `${piece.split('\n')[0]} [shown above]`;
  const heads = claims.map(({ id, text, anchors }) => {
    const cited = anchors.filter(({ mention }) => mention === undefined);
    return `## ${id}\n${text}\nAnchors: ${JSON.stringify(cited)}`;
  });
  const pieces = claims.map(({ anchors }) =>
    [...anchors.flatMap((anchor) => citedCode(repo, anchor)), ...counterEvidence(repo, history, anchors)].map((piece) =>
      once(piece).split('\n'),
    ),
  );
  const fitted = shareOut(pieces.flat(), budget - heads.join('\n\n').length);
  return heads.map((head, index) => [head, ...fitted.splice(0, pieces[index]?.length)].join('\n\n')).join('\n\n');
}

export function citedCode(repo: Repo, anchor: Anchor): string[] {
  if ('commit' in anchor) return [`Commit ${anchor.commit}: ${commitDiff(repo, anchor.commit, '.', 1200)}`];
  if (!('path' in anchor) || !readsContents(anchor) || 'absent' in anchor) return [];
  for (const path of repo.filesAt(anchor.path)) {
    const text = showable(repo, path) ?? '';
    const span = spanToShow(path, text, anchor);
    if (span) return [excerpt(path, text, span, 3000)];
  }
  return [];
}

function spanToShow(path: string, text: string, anchor: PathAnchor): Span | undefined {
  const declared = 'symbol' in anchor ? symbolSpan(path, text, anchor.symbol)[0] : undefined;
  if (declared) return { from: declared.from - 2, to: declared.to };
  const [hit] = spansIn(path, text, anchor);
  if (!hit) return undefined;
  const around = outline(path, text).find(
    ({ line, lastLine }) =>
      line <= hit.from &&
      hit.to <= lastLine &&
      lastLine - line > LINES_AROUND &&
      lastLine - line < WHOLE_FUNCTION_LINES,
  );
  return around
    ? { from: around.line, to: around.lastLine }
    : { from: hit.from - LINES_AROUND, to: hit.to + LINES_AROUND };
}

function counterEvidence(repo: Repo, history: History, anchors: readonly Anchor[]): string[] {
  const found = anchors.flatMap((anchor) => {
    if ('symbol' in anchor) return otherUsers(repo, anchor.path, anchor.symbol);
    if ('quote' in anchor) return namesakesWithout(repo, anchor);
    return 'fact' in anchor && typeof anchor.fact === 'object' ? commitsAgainst(history, anchor.fact) : [];
  });
  return found.slice(0, 3);
}

function otherUsers(repo: Repo, path: string, symbol: string): string[] {
  const word = symbol.split(/\.|::|#/).at(-1) as string;
  const others = sourceFiles(repo).filter((file) => file !== path && !isTestFile(file));
  const lines = searchLines(repo, others, word, (text) => linesWithWord(text, word).slice(0, 2));
  return [
    lines.length === 0
      ? `No other source file, tests aside, uses ${word}.`
      : [`Other users of ${word}. ${lines[0]}`, ...lines.slice(1, 9)].join('\n'),
  ];
}

/** Files of the same name in sibling folders are where "all of them do this" most often turns out false. */
function namesakesWithout(repo: Repo, anchor: Extract<Anchor, { quote: string }>): string[] {
  if (!anchor.path.includes('/')) return [];
  const namesakes = repo.filesAt(`${folderOf(folderOf(anchor.path))}/*/${nameOf(anchor.path)}`.replace(/^\.\//, ''));
  const without = namesakes
    .slice(0, 8)
    .filter((path) => spansIn(path, showable(repo, path) ?? '', anchor).length === 0);
  return without.length > 0 ? [`"${anchor.quote}" is not in these files of the same name: ${without.join(' ')}`] : [];
}

function commitsAgainst({ commits }: History, { kind, paths }: FactParameters): string[] {
  if (kind === 'generated' || paths.length < 2) return [];
  const matchers = paths.map((path) => pathMatcher([path]));
  const partial = commits.filter((commit) => {
    const touched = matchers.map((matches) => commit.changes.some(({ path }) => matches(path)));
    return isTelling(commit) && (kind === 'mirror' ? touched.includes(true) : touched[0]) && touched.includes(false);
  });
  const examples = partial.slice(0, 4).map((commit) => `- ${redact(headline(commit))}`);
  return partial.length > 0
    ? [[`${partial.length} commits changed only some of ${paths.join(' ')}:`, ...examples].join('\n')]
    : [];
}
