import { isKind, kindOf, pathOf } from '../../claims/anchors/index.js';
import type { Repo } from '../../repo/repo.js';
import { readTeam } from '../../team/read-team.js';
import { printable } from '../../text/printable.js';
import { type Explained, type ExplainedAnchor, explainClaim } from './explain.js';
import { claimsOnFile, claimsWithWords } from './find.js';

/** With more claims than this, each gets one line. */
const MOST_IN_FULL = 8;

const SOURCES = { checked: 'Mined by a program', inferred: 'Drafted by a model', stated: 'Stated by a person' };
const STATUSES = {
  holds: 'Its anchors hold.',
  changed: 'Its anchors hold, but the code around them has changed since it was last confirmed.',
  stale: 'It is stale.',
  doubtful: 'Its supporting code has changed, so it may be wrong.',
  unknown: 'It cannot be checked here.',
  unchecked: 'It has no anchor, so no program checks it.',
};

/** Answers for a file when `path` is given, and otherwise for the words. */
export function answerWhy(repo: Repo, words: string, path: string | undefined): { claims: Explained[]; text: string } {
  const team = readTeam(repo.root);
  const found =
    path === undefined ? { citing: claimsWithWords(repo, team, words), arriving: [] } : claimsOnFile(repo, team, path);
  const [citing = [], arriving = []] = [found.citing, found.arriving].map((list) =>
    list.map((each) => explainClaim(repo, each)),
  );
  const inFull = citing.length <= MOST_IN_FULL ? citing : [];
  const paragraphs = [
    ...inFull.map(describeClaim),
    citing.slice(inFull.length).map(inOneLine),
    arriving.length > 0
      ? [
          `${citing.length > 0 ? 'These also' : 'No claim cites it, but these'} arrive when ${path} is read:`,
          ...arriving.map(inOneLine),
        ]
      : [],
  ].filter((lines) => lines.length > 0);
  const nothing = path === undefined ? `No claim holds the words "${words}".` : `No claim bears on ${path}.`;
  const text = paragraphs.map((lines) => lines.map(printable).join('\n')).join('\n\n') || printable(nothing);
  return { claims: [...citing, ...arriving], text };
}

const inOneLine = ({ file, line, text, status }: Explained): string =>
  `- ${file}:${line}${status === 'holds' ? '' : ` (${status})`}: ${text}`;

function describeClaim({ file, line, text, basis, isReworded, status, anchors, origin }: Explained): string[] {
  const commit = origin
    ? `${origin.author} committed this line on ${origin.date}, in ${origin.commit} (${origin.subject}).`
    : 'The line is not committed yet.';
  return [
    `${file}:${line}`,
    `  ${text}`,
    `  ${SOURCES[basis]}${isReworded ? ', and reworded by a person' : ''}. ${commit}`,
    `  ${STATUSES[status]}`,
    // Two anchors often point to one line.
    ...[...new Set(anchors.map((anchor) => describeAnchor(anchor).join('\n')))].flatMap((text) => text.split('\n')),
  ];
}

function describeAnchor(anchor: ExplainedAnchor): string[] {
  const { reason, line, code } = anchor;
  if (reason !== undefined) return [`  - ${reason}`];
  if (code !== undefined) return [`  - ${pathOf(anchor)}:${line}`, ...code.split('\n').map((each) => `      ${each}`)];
  if (isKind(anchor, 'absent')) return [`  - "${anchor.absent}" does not occur in ${anchor.path}`];
  if (isKind(anchor, 'commit')) return [`  - learnt from commit ${anchor.commit}`];
  if (isKind(anchor, 'command')) return [`  - the command ${anchor.command}`];
  if (isKind(anchor, 'dependency')) return [`  - the dependency ${anchor.dependency}`];
  if (isKind(anchor, 'source')) return [`  - the source ${anchor.source}`];
  return [
    `  - ${pathOf(anchor) ?? `a mined fact about ${kindOf(anchor).paths(anchor).slice(0, 4).join(', ') || 'the project'}`}`,
  ];
}
