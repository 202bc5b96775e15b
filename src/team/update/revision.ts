import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { byCodeUnit } from '../../repo/paths.js';
import { withoutImports } from '../../targets/claude/render/imports.js';
import { isInertInSkill } from '../../targets/claude/render/wiring.js';
import { today } from '../create/new-agent.js';
import { mergeFile, type Wanted } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { hasNested } from '../merge/page.js';
import { revisedParts } from '../merge/parts.js';
import type { OpenFile } from '../open-agents.js';
import { agentRecordSchema, profileOf, type TeamRecord } from '../record.js';
import type { TeamPlan } from '../team-plan.js';

export function tombstonesOf({ record, claims }: OpenFile): Claim[] {
  const deleted = claims.filter(({ state }) => state === 'deleted').map(({ claim }) => claim);
  return [...record.tombstones, ...deleted].sort((a, b) => byCodeUnit(a.id, b.id));
}

export function withoutDeleted(agent: OpenFile, sections: Section[]): Section[] {
  const deleted = new Set(tombstonesOf(agent).map(({ id }) => id));
  return mapClaims(sections, (claim) => (deleted.has(claim.id) ? undefined : claim));
}

/**
 * Plans the step from an agent's record to `next`, in the user's file and in the record. A claim that the user deleted becomes a
 * tombstone only when there is something else to write: until then its absence from the file says as much.
 */
export function planMerge(plan: TeamPlan, agent: OpenFile, next: TeamRecord, wanted: Wanted): void {
  const { record, file, text } = agent;
  const { lines, isChanged, conflicts, text: after } = mergeFile(record, wanted, text, today());
  const content = ({ generatedAt: _, lines: __, tombstones: ___, sections, ...profile }: TeamRecord) =>
    JSON.parse(JSON.stringify({ ...profile, sections: withoutDeleted(agent, sections) }));
  if (!isChanged && isDeepStrictEqual(content(record), content(next))) return;
  const generatedAt = isChanged ? today() : record.generatedAt;
  plan.add({ path: file, before: text, after });
  plan.saveRecord({ ...next, generatedAt, lines, tombstones: tombstonesOf(agent) });
  plan.notes.push(...conflicts.map((conflict) => `${file}: ${conflict}`));
}

/** What a refresh may change of a record. */
export const revisedSchema = z.pick(agentRecordSchema, {
  sections: true,
  scope: true,
  description: true,
  knownFolders: true,
});

export type Revised = z.infer<typeof revisedSchema>;

const inBackticks = (scope: string[]): string => scope.map((pattern) => `\`${pattern}\``).join(', ');

/** Plans claims reworded, re-anchored or dropped by id, and a new scope. Nothing is rendered again, so all else stays. */
export function planRevision(plan: TeamPlan, agent: OpenFile, revised: Revised): void {
  const { record, file } = agent;
  const sections = mapClaims(record.sections, (claim) => {
    const found = agent.claims.find((each) => each.claim === claim);
    if (!found || found.state === 'deleted') return undefined;
    const next = claimsOf(revised.sections).find(({ id }) => id === claim.id);
    // In a skill the host would run part of the new wording as a command, so the claim stays stale instead.
    if (record.kind === 'skill' && next && next.text !== found.text && !isInertInSkill(next.text)) return claim;
    const keepsWording = next?.text === claim.text || next?.text === found.text;
    if (found.origin === 'user' ? keepsWording : next || !hasNested(agent.text, found.line)) return next;
    // The claim stays in the record too, so that `check` goes on reporting it.
    plan.notes.push(`${file}:${found.line}: This stale claim stays, since you changed it or wrote under it.`);
    return claim;
  });
  const withScope = (prose: string) =>
    prose.replace(inBackticks(profileOf(record).scope), () => inBackticks(revised.scope));
  const frontMatter = frontMatterOf(record.lines.join('\n'));
  if (revised.description !== record.description) frontMatter.description = revised.description;
  const parts = revisedParts(record, sections, withScope);
  // A rule imports the file of a generated agent, so its text must hold no import of its own.
  const isImported = record.kind === 'agent' && !record.adopted;
  const wanted = {
    frontMatter,
    parts: isImported ? parts.map((part) => ({ ...part, text: withoutImports(part.text) })) : parts,
  };
  planMerge(plan, agent, { ...record, ...(record.kind === 'agent' && revised), sections }, wanted);
}
