import { isDeepStrictEqual } from 'node:util';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { renderAgent } from '../../targets/claude/render/agent.js';
import { parseBack } from '../../targets/claude/render/parse-back.js';
import { withWiredKeys } from '../../targets/claude/render/wired-keys.js';
import { inheritIds } from '../merge/identity.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import type { OpenAgent } from '../open-agents.js';
import type { AgentRecord } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { wiredKeysOf } from '../wiring/agent-keys.js';
import { planMerge, tombstonesOf, withoutDeleted } from './revision.js';

/** Plans a whole new draft of an agent that exists. What the user wrote, reworded or deleted stays so. Gives the reason if it cannot be written. */
export function planRedraft(plan: TeamPlan, agent: OpenAgent, fresh: AgentRecord): string | undefined {
  const drafted = inheritIds(fresh.sections, [...claimsOf(agent.record.sections), ...agent.record.tombstones]);
  const deleted = claimsOf(drafted).filter(({ id }) => tombstonesOf(agent).some((tombstone) => tombstone.id === id));
  const { sections, notes } = withUsersClaims(agent, withoutDeleted(agent, drafted));
  const content = { ...fresh, sections: mapClaims(sections, (claim) => withEarlierConfirmation(agent, claim)) };
  const text = renderAgent(content);
  const problem = parseBack(text, content);
  if (problem) return problem;
  // Folders that came since the last draft stay new, unless the scope is new too.
  const { knownFolders } = isDeepStrictEqual(fresh.scope, agent.record.scope) ? agent.record : fresh;
  const next = {
    ...content,
    knownFolders,
    added: agent.record.added,
    learnt: agent.record.learnt,
    wiring: agent.record.wiring,
    lines: text.split('\n'),
  };
  const frontMatter = withWiredKeys(frontMatterOf(text), fresh.role, wiredKeysOf(agent.record));
  planMerge(plan, agent, next, { frontMatter, parts: partsOf(next) });
  const leftOut = deleted.map(({ text }) => `${agent.file}: You deleted this, so it is left out: ${text}`);
  plan.notes.push(...notes, ...leftOut);
  return undefined;
}

/** An edit elsewhere in a cited file is no reason to write the record again. */
function withEarlierConfirmation({ record }: OpenAgent, claim: Claim): Claim {
  const earlier = claimsOf(record.sections).find(({ id }) => id === claim.id);
  const substances = ({ confirmed = {} }: Claim) =>
    Object.fromEntries(Object.entries(confirmed).map(([path, { substance }]) => [path, substance]));
  const isSameCode = earlier?.confirmed && isDeepStrictEqual(substances(earlier), substances(claim));
  return isSameCode ? { ...claim, confirmed: earlier.confirmed } : claim;
}

/** A claim that the user edited or stated keeps its wording and its place in the record, whatever the draft does with it. */
function withUsersClaims({ record, file, claims }: OpenAgent, drafted: Section[]) {
  let sections = drafted;
  const notes: string[] = [];
  for (const found of claims) {
    if (found.state === 'deleted' || found.origin !== 'user') continue;
    const { claim } = found;
    const restated = claimsOf(sections).find(({ id }) => id === claim.id);
    if (restated?.text !== claim.text && restated?.text !== found.text)
      notes.push(
        `${file}:${found.line}: Your wording stays; the draft ${restated ? `says: ${restated.text}` : 'leaves it out.'}`,
      );
    if (!restated) {
      const home = record.sections.find((section) => section.claims.includes(claim)) as Section;
      const index = sections.findIndex(({ title }) => title === home.title);
      const joined = sections[index];
      sections = joined
        ? sections.with(index, { ...joined, claims: joined.claims.toSpliced(home.claims.indexOf(claim), 0, claim) })
        : [...sections, { ...home, claims: [claim] }];
    } else {
      // The draft's anchors are taken only if it has the user's wording. Anchors for another wording could hold while the user's line is stale.
      const kept = [found.text, claim.text].includes(restated.text) ? restated : claim;
      sections = mapClaims(sections, (other) => (other === restated ? { ...kept, basis: claim.basis } : other));
    }
  }
  return { sections, notes };
}
