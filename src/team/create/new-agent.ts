import { claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import type { Profile } from '../../claims/draft.js';
import type { Settings } from '../../repo/settings-schema.js';
import { bodyLines, MAX_BODY_LINES, renderAgent } from '../../targets/claude/render/agent.js';
import { parseBack } from '../../targets/claude/render/parse-back.js';
import type { AgentContent } from '../../targets/target.js';
import { type AgentRecord, FORMAT_VERSION } from '../record.js';

export const today = (): string => new Date().toISOString().slice(0, 10);

/** The record of an agent that is about to be written, or why its file would not say what is meant. */
export function newRecord(
  profile: Profile,
  sections: Section[],
  settings: Settings,
): AgentRecord | { problem: string } {
  const { name, description, role, domains, scope } = profile;
  const model = settings.model ?? 'inherit';
  const content: AgentContent = { name, description, role, domains, scope, model, generatedAt: today(), sections };
  const text = renderAgent(content);
  const problem = parseBack(text, content);
  if (problem) return { problem };
  return { formatVersion: FORMAT_VERSION, kind: 'agent', ...content, tombstones: [], lines: text.split('\n') };
}

/** Leaves out the last claims of the longest unordered section until the body fits. A recipe is cut only when nothing else is left. */
export function fitToLength(profile: Profile, drafted: Section[]): Section[] {
  let sections = drafted;
  while (bodyLines({ ...profile, sections }) > MAX_BODY_LINES) {
    const [longest] = sections.toSorted(
      (a, b) => Number(a.ordered) - Number(b.ordered) || b.claims.length - a.claims.length,
    );
    const last = claimsOf(longest ? [longest] : []).at(-1);
    sections = mapClaims(sections, (claim) => (claim === last ? undefined : claim));
  }
  return sections;
}
