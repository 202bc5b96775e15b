import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Claim } from '../../claims/claim.js';
import { staleClaims } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import type { ShownPlan } from '../../run/consent.js';
import type { Fact } from '../../scan/facts.js';
import { type Drafted, planNewAgents } from '../../team/create/plan-agents.js';
import { describeAgents } from '../../team/create/summary.js';
import { type OpenFile, openFiles } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { withClaims } from '../../team/repair/repair-agent.js';
import { TeamPlan } from '../../team/team-plan.js';
import { describeKept, removeAgent } from '../../team/update/removal.js';
import { planRevision } from '../../team/update/revision.js';
import { planRewiring } from '../../team/wiring/rewire.js';
import { printable } from '../../text/printable.js';
import type { Learnt } from './learn/draw-lessons.js';
import { planLessons } from './learn/keep-lessons.js';
import type { Verdicts } from './revise-claims.js';
import type { Surveyed } from './survey.js';

/** What the drafter, the skeptic and the user made of one agent. */
export interface Decided extends Surveyed, Verdicts {
  retires: boolean;
}

export interface NewAgents {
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
  newAgents: NewAgents,
  learnt: Learnt[],
  only?: string,
): ShownPlan {
  const plan = new TeamPlan(repo.root);
  const opened = openFiles(repo.root, team);
  for (const decision of decided) {
    const file = opened.find(({ record }) => isDeepStrictEqual(record, decision.record));
    if (file?.state === 'present') planDecision(plan, repo, file, decision, newAgents.dismissed);
    else plan.notes.push(`${decision.record.name} changed during this run, and is left for the next.`);
  }
  planLessons(plan, repo, team, learnt);
  const { reports } = planNewAgents(repo, team, newAgents.drafted, { facts: () => newAgents.facts, sources: [] }, plan);
  planRewiring(plan, repo, team, only);
  const notes = plan.notes.map((note) => `- ${printable(note)}`);
  return { changes: plan.changes, notes: [...notes, describeAgents(reports)].filter(Boolean).join('\n') };
}

function planDecision(plan: TeamPlan, repo: Repo, agent: OpenFile, decision: Decided, dismissed: string[]): void {
  const { record } = agent;
  const { revised, reasons, changed, notes, retires } = decision;
  if (retires && record.kind === 'agent') {
    plan.notes.push(`${record.name} is retired. ${describeKept(removeAgent(plan, { ...agent, record }))}`.trim());
    return;
  }
  // The code may have changed again since the verdicts.
  const stands = (claim: Claim | null) => claim === null || staleClaims(repo, [{ claim }]).length === 0;
  const sections = withClaims(revised.sections, new Map([...changed].filter(([, claim]) => stands(claim))));
  const knownFolders = revised.knownFolders && [...new Set([...revised.knownFolders, ...dismissed])].sort();
  plan.notes.push(...[...reasons, ...notes].map((note) => `${agent.file}: ${note}`));
  planRevision(plan, agent, { ...revised, sections, knownFolders });
}
