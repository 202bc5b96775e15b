import { estimateTokenCount } from 'tokenx';
import { isKind } from '../../claims/anchors/index.js';
import { type Claim, claimsOf, idFor, mapClaims, type Section } from '../../claims/claim.js';
import { staleClaims } from '../../claims/stale.js';
import type { MarkdownBlock } from '../../markdown/blocks.js';
import type { Repo } from '../../repo/repo.js';
import { bodyLines, MAX_BODY_LINES } from '../../targets/claude/render/agent.js';
import { withoutImports } from '../../targets/claude/render/imports.js';
import { locateClaims } from '../merge/locate.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { hasNested } from '../merge/page.js';
import { claimKey, type GeneratedBlock, revisedParts } from '../merge/parts.js';
import type { OpenAgent } from '../open-agents.js';
import { TOKEN_BUDGET } from '../route/arriving.js';
import type { TeamPlan } from '../team-plan.js';
import { planMerge, withoutDeleted } from './revision.js';

// An agent that exists learns a claim. Nothing is rendered again, so every other byte of its file stays.

/**
 * Plans more claims under a title. In an agent that is full, each displaces the weakest claim that is not the user's.
 * Gives the reason if there is no room even so.
 */
export function planNewClaims(
  plan: TeamPlan,
  repo: Repo,
  agent: OpenAgent,
  wantedTitle: string,
  claims: Claim[],
): string | undefined {
  const { record, file } = agent;
  const added = claims.map((claim) => withFreeId(agent, claim));
  let kept = withoutDeleted(agent, record.sections);
  const weakest = record.adopted ? [] : weakestFirst(repo, agent);
  const isOverLines = (under: string) =>
    !record.adopted && bodyLines({ ...record, sections: joined(kept, under, added) }) > MAX_BODY_LINES;
  // A new heading is not worth the claims that it would displace.
  const title = (isOverLines(wantedTitle) && kept.findLast(({ ordered }) => !ordered)?.title) || wantedTitle;
  const isOverTokens = () =>
    estimateTokenCount([...claimsOf(kept), ...added].map(({ text }) => text).join('\n')) > TOKEN_BUDGET;
  const notes: string[] = [];
  for (const leaving of weakest) {
    if (!isOverLines(title) && !(isOverTokens() && notes.length < added.length)) break;
    kept = mapClaims(kept, (claim) => (claim.id === leaving.id ? undefined : claim));
    notes.push(`${file} is full, so this makes room: ${leaving.text}`);
  }
  if (isOverLines(title))
    return `${file} is full, and none of its ${MAX_BODY_LINES} lines is ours to drop. Delete one, or name another agent`;
  const parts = withItems(revisedParts(record, kept), title, added).map((part) =>
    record.adopted ? part : { ...part, text: withoutImports(part.text) },
  );
  const wanted = { frontMatter: frontMatterOf(record.lines.join('\n')), parts };
  planMerge(plan, agent, { ...record, sections: joined(kept, title, added) }, wanted);
  plan.notes.push(...notes);
  return undefined;
}

/** Plans one claim in the place of another. Only the user may ask for that, as the old one may be in their words. */
export function planReplacement(
  plan: TeamPlan,
  { record, file, text, claims }: OpenAgent,
  id: string,
  claim: Claim,
): void {
  const reworded = (whole: string, located: typeof claims) => {
    const found = located.find((each) => each.claim.id === id);
    const block: MarkdownBlock | undefined = found?.state === 'deleted' ? undefined : found?.block;
    return block ? whole.slice(0, block.from) + withoutImports(claim.text) + whole.slice(block.to) : whole;
  };
  const generated = record.lines.join('\n');
  plan.add({ path: file, before: text, after: reworded(text, claims) });
  plan.saveRecord({
    ...record,
    sections: mapClaims(record.sections, (each) => (each.id === id ? { ...claim, id } : each)),
    lines: reworded(generated, locateClaims(record, generated)).split('\n'),
  });
}

/** An id stays with a claim that was reworded or deleted, so the same words may need another. */
function withFreeId(agent: OpenAgent, claim: Claim): Claim {
  const { sections, tombstones } = agent.record;
  const isTaken = [...claimsOf(sections), ...tombstones].some(({ id }) => id === claim.id);
  return isTaken ? withFreeId(agent, { ...claim, id: idFor(claim.id) }) : claim;
}

/** Stale claims come first, then mined facts, and last what a fix has taught. Among equals it is the last in the file. A recipe keeps its steps. */
function weakestFirst(repo: Repo, { record, claims, text }: OpenAgent): Claim[] {
  const steps = claimsOf(record.sections.filter(({ ordered }) => ordered));
  const ours = claims.flatMap((found) =>
    found.state === 'untouched' &&
    found.origin !== 'user' &&
    !steps.includes(found.claim) &&
    !hasNested(text, found.line)
      ? found
      : [],
  );
  const stale = staleClaims(repo, ours).map(({ claim }) => claim);
  const strength = (claim: Claim) => {
    if (stale.includes(claim)) return 0;
    if (claim.basis === 'checked') return 1;
    return claim.anchors.some((anchor) => isKind(anchor, 'commit')) ? 3 : 2;
  };
  return ours
    .map(({ claim }) => claim)
    .reverse()
    .sort((a, b) => strength(a) - strength(b));
}

function joined(sections: Section[], title: string, claims: Claim[]): Section[] {
  const home = sections.find((section) => section.title === title);
  if (!home) return [...sections, { title, ordered: false, claims }];
  return sections.map((section) => (section === home ? { ...home, claims: [...home.claims, ...claims] } : section));
}

/** The items go at the end of their section. A new section goes after the last claim. */
function withItems(parts: GeneratedBlock[], title: string, claims: Claim[]): GeneratedBlock[] {
  const heading = parts.find(({ kind, text }) => kind === 'heading' && text === title);
  const under = heading?.key ?? `heading ${title} 1`;
  const items = claims.map(
    ({ id, text }): GeneratedBlock => ({ key: claimKey(id), kind: 'item', marker: '- ', text, under }),
  );
  if (heading) return parts.toSpliced(parts.findLastIndex((part) => part.under === under) + 1, 0, ...items);
  const lastSection = parts.findLast(({ key }) => key.startsWith(claimKey('')))?.under;
  const end = parts.findLastIndex((part) => part.under === lastSection) + 1 || parts.length;
  return parts.toSpliced(end, 0, { key: under, kind: 'heading', marker: '## ', text: title, under }, ...items);
}
