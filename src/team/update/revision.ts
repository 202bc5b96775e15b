import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { type Change, changesSomething } from '../../plan/change.js';
import { byCodeUnit } from '../../repo/paths.js';
import { readStored } from '../../repo/stored.js';
import { isInertInSkill } from '../../targets/claude/render/wiring.js';
import { today } from '../create/new-agent.js';
import type { LocatedClaim } from '../merge/locate.js';
import { mergeFile, type Wanted } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { hasNested } from '../merge/page.js';
import { revisedParts } from '../merge/parts.js';
import type { OpenAgent } from '../open-agents.js';
import { type AgentRecord, recordPath, recordSchema, serialiseRecord } from '../record.js';

/** `notes` tell the user where their own text was given way to. */
export interface RevisionPlan {
  changes: Change[];
  notes: string[];
}

/** Whether the wording is the user's, and so never ours to change. */
export const isWordedByUser = ({ state, claim }: LocatedClaim): boolean =>
  state === 'edited' || claim.basis === 'stated';

export function tombstonesOf({ record, claims }: OpenAgent): Claim[] {
  const deleted = claims.filter(({ state }) => state === 'deleted').map(({ claim }) => claim);
  return [...record.tombstones, ...deleted].sort((a, b) => byCodeUnit(a.id, b.id));
}

export function withoutDeleted(agent: OpenAgent, sections: Section[]): Section[] {
  const deleted = new Set(tombstonesOf(agent).map(({ id }) => id));
  return mapClaims(sections, (claim) => (deleted.has(claim.id) ? undefined : claim));
}

/**
 * Plans the step from an agent's record to `next`, in the user's file and in the record. A claim that the user deleted becomes a
 * tombstone only when there is something else to write: until then its absence from the file says as much.
 */
export function planMerge(root: string, agent: OpenAgent, next: AgentRecord, wanted: Wanted): RevisionPlan {
  const { record, file, text } = agent;
  const { lines, isChanged, conflicts, text: after } = mergeFile(record, wanted, text, today());
  const content = ({ generatedAt: _, lines: __, tombstones: ___, sections, ...profile }: AgentRecord) =>
    JSON.parse(JSON.stringify({ ...profile, sections: withoutDeleted(agent, sections) }));
  if (!isChanged && isDeepStrictEqual(content(record), content(next))) return { changes: [], notes: [] };
  const generatedAt = isChanged ? today() : record.generatedAt;
  const stored = serialiseRecord({ ...next, generatedAt, lines, tombstones: tombstonesOf(agent) });
  const before = readStored(root, recordPath(record.name));
  const changes = [
    { path: file, before: text, after },
    {
      path: recordPath(record.name),
      before,
      after: before?.includes('\r\n') ? stored.replaceAll('\n', '\r\n') : stored,
    },
  ];
  return { changes: changes.filter(changesSomething), notes: conflicts.map((conflict) => `${file}: ${conflict}`) };
}

/** What a refresh may change of a record. */
export const revisedSchema = z.pick(recordSchema, {
  sections: true,
  scope: true,
  description: true,
  knownFolders: true,
});

export type Revised = z.infer<typeof revisedSchema>;

const listed = (scope: string[]): string => scope.map((pattern) => `\`${pattern}\``).join(', ');

/** Plans claims reworded, re-anchored or dropped by id, and a new scope. Nothing is rendered again, so all else stays. */
export function planRevision(root: string, agent: OpenAgent, revised: Revised): RevisionPlan {
  const { record, file } = agent;
  const notes: string[] = [];
  const sections = mapClaims(record.sections, (claim) => {
    const found = agent.claims.find((each) => each.claim === claim);
    if (!found || found.state === 'deleted') return undefined;
    const next = claimsOf(revised.sections).find(({ id }) => id === claim.id);
    // The claim stays stale, rather than have the host run a part of its new wording.
    if (record.kind === 'skill' && next && next.text !== found.text && !isInertInSkill(next.text)) return claim;
    const keepsWording = next?.text === claim.text || next?.text === found.text;
    if (isWordedByUser(found) ? keepsWording : next || !hasNested(agent.text, found.line)) return next;
    // The claim stays in the record too, so that `check` goes on reporting it.
    notes.push(`${file}:${found.line}: This stale claim stays, since you changed it or wrote under it.`);
    return claim;
  });
  const withScope = (prose: string) => prose.replace(listed(record.scope), () => listed(revised.scope));
  const frontMatter = frontMatterOf(record.lines.join('\n'));
  if (revised.description !== record.description) frontMatter.description = revised.description;
  const wanted = { frontMatter, parts: revisedParts(record, sections, withScope) };
  const plan = planMerge(root, agent, { ...record, ...revised, sections }, wanted);
  return { changes: plan.changes, notes: [...notes, ...plan.notes] };
}
