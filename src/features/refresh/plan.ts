import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Claim } from '../../claims/claim.js';
import { staleClaims } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import type { ShownPlan } from '../../run/consent.js';
import type { Fact } from '../../scan/facts.js';
import { type Drafted, planNewAgents } from '../../team/create/plan-agents.js';
import { describeAgents } from '../../team/create/summary.js';
import { type OpenAgent, openAgents } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { withClaims } from '../../team/repair/repair-agent.js';
import { describeKept, removalOf } from '../../team/update/removal.js';
import { planRevision, type RevisionPlan } from '../../team/update/revision.js';
import { withWiring } from '../../team/wiring/rewire.js';
import { openSharedSkills } from '../../team/wiring/shared-skills.js';
import { printable } from '../../text/printable.js';
import type { Verdicts } from './revise-claims.js';
import type { Surveyed } from './survey.js';

/** What the drafter, the skeptic and the user made of one agent. */
export interface Decided extends Surveyed, Verdicts {
  retires: boolean;
}

export interface Newcomers {
  drafted: Drafted[];
  facts: Fact[];
  /** New folders that are to have no agent, and not to be raised again. */
  dismissed: string[];
}

/** Changes whenever a record, an agent file or its wiring does. */
export function fingerprintOf({ records, shared, assets }: Team): string {
  const files = [...assets.agents, ...assets.skills, ...assets.rules];
  const state = JSON.stringify([records, shared, files.map(({ file, text }) => [file, text])]);
  return createHash('sha256').update(state).digest('hex').slice(0, 8);
}

/** One plan for the whole refresh, merged into the files as they are now: the user may have edited them while the models worked. */
export function planRefresh(
  repo: Repo,
  team: Team,
  decided: Decided[],
  newcomers: Newcomers,
  only?: string,
): ShownPlan {
  const opened = [...openAgents(repo.root, team), ...openSharedSkills(repo.root, team)];
  const plans = decided.map((decision): RevisionPlan => {
    const agent = opened.find(({ record }) => isDeepStrictEqual(record, decision.record));
    if (agent?.state === 'present') return planAgent(repo, agent, decision, newcomers.dismissed);
    return { changes: [], notes: [`${decision.record.name} changed during this run, and is left for the next.`] };
  });
  const added = planNewAgents(repo, team, newcomers.drafted, { facts: () => newcomers.facts, sources: [] });
  const changes = [...plans.flatMap((plan) => plan.changes), ...added.changes];
  const wired = withWiring(repo, team, { changes, notes: plans.flatMap((plan) => plan.notes) }, only);
  const notes = wired.notes.map((note) => `- ${printable(note)}`);
  return {
    changes: wired.changes,
    notes: [...notes, describeAgents(added.reports)].filter(Boolean).join('\n'),
  };
}

function planAgent(repo: Repo, agent: OpenAgent, decision: Decided, dismissed: string[]): RevisionPlan {
  const { revised, reasons, changed, notes, retires } = decision;
  if (retires) {
    const removal = removalOf(repo.root, agent);
    return { changes: removal.changes, notes: [`${agent.record.name} is retired. ${describeKept(removal)}`.trim()] };
  }
  // The code may have changed again since the verdicts.
  const stands = (claim: Claim | null) => claim === null || staleClaims(repo, [{ claim }]).length === 0;
  const sections = withClaims(revised.sections, new Map([...changed].filter(([, claim]) => stands(claim))));
  const knownFolders = revised.knownFolders && [...new Set([...revised.knownFolders, ...dismissed])].sort();
  const plan = planRevision(repo.root, agent, { ...revised, sections, knownFolders });
  return { ...plan, notes: [...[...reasons, ...notes].map((note) => `${agent.file}: ${note}`), ...plan.notes] };
}
