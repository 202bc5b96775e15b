import { type Basis, type Claim, claimsOf, type Section } from '../../claims/claim.js';
import { type MarkdownBlock, markdownBlocks } from '../../markdown/blocks.js';
import { agentPath } from '../../repo/layout.js';
import { likeness, normalised, SAME_CLAIM, wordsOf } from '../../text/likeness.js';
import type { Team } from '../read-team.js';
import type { AgentRecord, TeamRecord } from '../record.js';

/** What a record knows of any Markdown file: its claims, and its text as last generated. */
export interface Tracked {
  sections: Section[];
  lines: string[];
}

/** Whose words a claim is in: a miner's, a drafter's or the user's. The user's are never ours to change. */
export type ClaimOrigin = 'mined' | 'drafted' | 'user';

const ORIGINS: Record<Basis, ClaimOrigin> = { checked: 'mined', inferred: 'drafted', stated: 'user' };

/** Where a claim stands in a file. `text` is what the file says now. A formatter's changes leave a claim untouched. */
export type ClaimPlace = {
  state: 'untouched' | 'edited';
  origin: ClaimOrigin;
  line: number;
  text: string;
  block: MarkdownBlock;
};
export type LocatedClaim = { claim: Claim } & (ClaimPlace | { state: 'deleted' });

/** A record, with what has become of its file. */
export type Located<Own extends TeamRecord = TeamRecord> = { record: Own } & (
  | { state: 'present'; file: string; text: string; claims: LocatedClaim[] }
  /** The user deleted the file. The record stays behind as its tombstone. */
  | { state: 'deleted' }
  /** `problem` gives the cause and the way to recover. */
  | { state: 'unreadable'; file: string; problem: string }
);

export type LocatedAgent = Located<AgentRecord>;

/** A line in the very place of a missing claim counts as an edit of it from this likeness on, which is lower than elsewhere. */
const SAME_PLACE = 0.2;
const MAX_LINES = 5000;

const isTooLong = (text: string): boolean => text.split('\n', MAX_LINES + 2).length > MAX_LINES + 1;

/** Finds each of a record's claims in a file, in the record's order: by normalised text, then by likeness. */
export function locateClaims(tracked: Tracked, text: string): LocatedClaim[] {
  const claims = claimsOf(tracked.sections);
  const blocks = markdownBlocks(text);
  const found = new Map<Claim, ClaimPlace>();
  const free = new Set(blocks.filter(({ kind }) => kind !== 'heading'));
  const take = (claim: Claim, block: MarkdownBlock, state: ClaimPlace['state']) => {
    const origin = state === 'edited' ? 'user' : ORIGINS[claim.basis];
    found.set(claim, { state, origin, line: block.line, text: block.text, block });
    free.delete(block);
  };
  const byText = new Map<string, MarkdownBlock[]>();
  for (const block of free) {
    const key = normalised(block.text);
    if (byText.has(key)) byText.get(key)?.push(block);
    else byText.set(key, [block]);
  }
  for (const claim of claims) {
    const block = byText.get(normalised(claim.text))?.shift();
    if (block) take(claim, block, 'untouched');
  }
  const lost = claims.filter((claim) => !found.has(claim));
  if (lost.length > 0) {
    const claimed = new Set(claims.map((claim) => normalised(claim.text)));
    const fixed = new Set(markdownBlocks(tracked.lines.join('\n')).map((block) => normalised(block.text)));
    for (const block of free)
      if (fixed.has(normalised(block.text)) && !claimed.has(normalised(block.text))) free.delete(block);
    const isInPlace = (claim: Claim, block: MarkdownBlock) => {
      const [at, index] = [blocks.indexOf(block), claims.indexOf(claim)];
      const follows = (step: number) => {
        const neighbour = blocks[at + step];
        return neighbour !== undefined && neighbour === found.get(claims[index + step] as Claim)?.block;
      };
      return block.kind === 'item' && (follows(-1) || follows(1));
    };
    for (const { claim, block, score } of pairsByLikeness(lost, [...free])) {
      const isLike = score >= SAME_CLAIM || isInPlace(claim, block);
      if (isLike && !found.has(claim) && free.has(block)) take(claim, block, 'edited');
    }
    // A claim may also have been joined to another line, or given a long addition.
    for (const claim of lost.filter((each) => !found.has(each))) {
      const core = normalised(claim.text).replace(/\.$/, '').toLowerCase();
      const isHost = (block: MarkdownBlock) =>
        !claimed.has(normalised(block.text)) && normalised(block.text).toLowerCase().includes(core);
      const block = blocks.find((each) => each.kind !== 'heading' && isHost(each));
      if (block) take(claim, block, 'edited');
    }
  }
  return claims.map((claim) => ({ claim, ...(found.get(claim) ?? { state: 'deleted' }) }));
}

function pairsByLikeness(claims: Claim[], blocks: MarkdownBlock[]) {
  const worded = blocks.map((block) => ({ block, words: wordsOf(block.text) }));
  return claims
    .flatMap((claim) => {
      const own = wordsOf(claim.text);
      return worded.map(({ block, words }) => ({ claim, block, score: likeness(own, words) }));
    })
    .filter(({ score }) => score >= SAME_PLACE)
    .sort((a, b) => b.score - a.score);
}

/** Finds the file of each record: where it was written, else by its `name`, else by the claims in it. */
export function locateAgents(team: Team): LocatedAgent[] {
  const known = [...team.records, ...team.broken];
  const agents = team.assets.agents.filter(({ origin }) => origin === 'project');
  const free = new Set(agents.filter(({ file }) => !known.some(({ name }) => file === agentPath(name))));
  const takeOut = (agent: (typeof agents)[number] | undefined) => (agent && free.delete(agent) ? agent : undefined);
  const byName = team.records.map(
    ({ name }) =>
      agents.find(({ file }) => file === agentPath(name)) ??
      takeOut([...free].find(({ frontMatter }) => frontMatter.name === name)),
  );
  return team.records.map((record, index) => {
    const { file, text } =
      byName[index] ??
      takeOut(
        likestFile(
          record,
          [...free].filter(({ text }) => !isTooLong(text)),
        ),
      ) ??
      {};
    if (file !== undefined && text !== undefined) {
      const problem = whyUnreadable(file, text);
      if (problem) return { record, state: 'unreadable', file, problem };
      return { record, state: 'present', file, text, claims: locateClaims(record, text) };
    }
    const link = team.assets.outsideLinks.find((path) => `${agentPath(record.name)}/`.startsWith(`${path}/`));
    if (!link) return { record, state: 'deleted' };
    const problem = `${link} leads outside the project through a link. Replace the link with a real file or folder.`;
    return { record, state: 'unreadable', file: agentPath(record.name), problem };
  });
}

/** The file that holds most of a record's claims, if one holds half of them. */
function likestFile<File extends { text: string }>(record: Tracked, files: File[]): File | undefined {
  const held = (file: File) => locateClaims(record, file.text).filter(({ state }) => state !== 'deleted').length;
  const [best] = files.map((file) => ({ file, count: held(file) })).sort((a, b) => b.count - a.count);
  return best && best.count >= Math.max(1, claimsOf(record.sections).length / 2) ? best.file : undefined;
}

function whyUnreadable(file: string, text: string): string | undefined {
  if (text.trim() === '') return `${file} is empty or cannot be read as text. Restore it from git, or delete it.`;
  if (isTooLong(text)) return `${file} has more than ${MAX_LINES} lines. Shorten it.`;
  if (/^<{7} /m.test(text) && /^>{7} /m.test(text))
    return `${file} has a merge conflict. Take the same side for it and for its record.`;
  return undefined;
}
