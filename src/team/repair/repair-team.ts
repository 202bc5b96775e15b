import type { Change } from '../../plan/change.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import type { Finding } from '../findings/finding.js';
import { findFindings } from '../findings/index.js';
import { type LocatedAgent, locateAgents, locateClaims } from '../merge/locate.js';
import { openAgents } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { agentPath, recordPath } from '../record.js';
import { isWordedByUser, planRevision, type RevisionPlan } from '../update/revision.js';
import { withWiring } from '../wiring/rewire.js';
import { openSharedSkills } from '../wiring/shared-skills.js';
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

/** Plans every repair that needs no model. `notes` say what is repaired and why, and what gave way to the user's text. */
export async function planRepairs(repo: Repo, team: Team, { only, accept }: RepairOptions = {}): Promise<RevisionPlan> {
  const plan: RevisionPlan = { changes: [], notes: [] };
  for (const agent of [...openAgents(repo.root, team), ...openSharedSkills(repo.root, team)]) {
    const { name } = agent.record;
    if (only !== undefined && name !== only) continue;
    if (agent.state === 'unreadable') plan.notes.push(`${name} is left alone: ${agent.problem}`);
    if (agent.state !== 'present') continue;
    const { revised, reasons, isGone } = await repairAgent(repo, agent, () => scannedOnce(repo));
    if (isGone) reasons.push(`Nothing is left of its scope. To retire it: /agent-team-creator:remove ${name}`);
    const vouched = accept ? staleAfter(repo, agent, revised.sections).filter(isWordedByUser) : [];
    reasons.push(...vouched.map(({ line }) => `Line ${line} is taken as stated by you.`));
    const sections = withClaims(revised.sections, new Map(vouched.map((stale) => [stale.claim.id, accepted(stale)])));
    const { changes, notes } = planRevision(repo.root, agent, { ...revised, sections });
    plan.changes.push(...changes);
    plan.notes.push(...reasons.map((reason) => `${agent.file}: ${reason}`), ...notes);
  }
  return withWiring(repo, team, plan, only);
}

/** The findings that are left of the team, or of one agent, once the `planned` changes are made. */
export function findingsLeft(repo: Repo, team: Team, only?: string, planned: readonly Change[] = []): Finding[] {
  const after = (path: string) => planned.find((change) => change.path === path)?.after;
  const agents = locateAgents(team).map((agent): LocatedAgent => {
    const stored = after(recordPath(agent.record.name));
    if (agent.state !== 'present' || !stored) return agent;
    const [record, text] = [JSON.parse(stored), after(agent.file) ?? agent.text];
    return { ...agent, record, text, claims: locateClaims(record, text) };
  });
  const findings = findFindings({
    repo,
    team: { ...team, records: agents.map(({ record }) => record) },
    agents,
    planned,
    isTeamOnly: true,
  });
  if (only === undefined) return findings;
  const meant = agents.find(({ record }) => record.name === only);
  const files = [recordPath(only), meant && 'file' in meant ? meant.file : agentPath(only)];
  return findings.filter(({ file }) => files.includes(file));
}
