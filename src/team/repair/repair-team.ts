import { agentPath, recordPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import type { Finding } from '../findings/finding.js';
import { subjectOf } from '../findings/finding.js';
import { findFindings } from '../findings/index.js';
import { openFiles } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { TeamPlan } from '../team-plan.js';
import { planRevision } from '../update/revision.js';
import { planRewiring } from '../wiring/rewire.js';
import { accepted, repairAgent, staleAfter, withClaims } from './repair-agent.js';

interface RepairOptions {
  /** The name of the one agent to repair. */
  only?: string;
  /** Take the stale claims that the user worded as right. */
  accept?: boolean;
}

const scanOf = async (repo: Repo): Promise<Scan> => (await import('../../scan/scan.js')).scanProject(repo);

/** Scans on first use, since most refreshes need no scan. */
export const scannedOnce = (repo: Repo): Promise<Scan> => repo.once(scanOf);

/** Plans every repair that needs no model. */
export async function planRepairs(repo: Repo, team: Team, { only, accept }: RepairOptions = {}): Promise<TeamPlan> {
  const plan = new TeamPlan(repo.root);
  for (const agent of openFiles(repo.root, team)) {
    const { name } = agent.record;
    if (only !== undefined && name !== only) continue;
    if (agent.state === 'unreadable') plan.notes.push(`${name} is left alone: ${agent.problem}`);
    if (agent.state !== 'present') continue;
    const { revised, reasons, isGone } = await repairAgent(repo, agent, () => scannedOnce(repo));
    if (isGone) reasons.push(`Nothing is left of its scope. To retire it: /agent-team-creator:remove ${name}`);
    const vouched = accept ? staleAfter(repo, agent, revised.sections).filter(({ origin }) => origin === 'user') : [];
    reasons.push(...vouched.map(({ line }) => `Line ${line} is taken as stated by you.`));
    const sections = withClaims(revised.sections, new Map(vouched.map((stale) => [stale.claim.id, accepted(stale)])));
    plan.notes.push(...reasons.map((reason) => `${agent.file}: ${reason}`));
    planRevision(plan, agent, { ...revised, sections });
  }
  planRewiring(plan, repo, team, only);
  return plan;
}

/** The findings that are left of the team, or of one agent, once the plan is carried out. */
export function findingsLeft(repo: Repo, team: Team, only?: string, plan = new TeamPlan(repo.root)): Finding[] {
  const subject = subjectOf(repo, team, plan);
  const findings = findFindings({ ...subject, isTeamOnly: true });
  if (only === undefined) return findings;
  const meant = subject.agents.find(({ record }) => record.name === only);
  const files = [recordPath(only), meant && 'file' in meant ? meant.file : agentPath(only)];
  return findings.filter(({ file }) => files.includes(file));
}
