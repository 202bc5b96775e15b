import { estimateTokenCount } from 'tokenx';
import * as z from 'zod';
import type { Citable } from '../../claims/anchors/kind.js';
import { claimsOf, type Dropped, droppedSchema, mapClaims, sectionSchema } from '../../claims/claim.js';
import { confirm } from '../../claims/confirmation.js';
import { type Profile, profileSchema } from '../../claims/draft.js';
import { admitSections, sectionsFrom } from '../../claims/sections.js';
import { weighClaim } from '../../claims/weigh.js';
import { agentPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import { splitAsHost } from '../../targets/claude/host-split.js';
import { foldersOutside } from '../known-folders.js';
import { minedDraft } from '../mined/draft.js';
import type { Team } from '../read-team.js';
import type { AgentRecord } from '../record.js';
import { TeamPlan } from '../team-plan.js';
import { obstacles } from '../wiring/obstacles.js';
import { planWiredAgents } from '../wiring/wire.js';
import { nameClash } from './clashes.js';
import { fitToLength, newRecord } from './new-agent.js';

/** An agent as drafting leaves it. */
export const draftedSchema = z.object({
  profile: profileSchema,
  sections: z.array(sectionSchema),
  dropped: z.array(droppedSchema),
  notes: z.array(z.string()),
});

export const agentReportSchema = z.object({
  name: z.string(),
  /** Null when the agent is not written; `notes` then says why. */
  file: z.string().nullable(),
  checked: z.int(),
  inferred: z.int(),
  stated: z.int(),
  dropped: z.array(droppedSchema),
  tokens: z.int(),
  wiring: z.array(z.object({ file: z.string(), purpose: z.string() })).optional(),
  servers: z.array(z.string()).optional(),
  notes: z.array(z.string()),
});

export type Drafted = z.infer<typeof draftedSchema>;
export type AgentReport = z.infer<typeof agentReportSchema>;

export function draftedFromFacts(scan: Scan, profile: Profile): Drafted {
  return {
    profile,
    sections: sectionsFrom(minedDraft(scan, profile), () => 'checked'),
    dropped: [],
    notes: [],
  };
}

/** Checks every anchor against the code as it is now, renders, parses back, and plans the files of the agents that pass. */
export function planNewAgents(
  repo: Repo,
  team: Team,
  agents: Drafted[],
  citable: Omit<Citable, 'scope'>,
  plan = new TeamPlan(repo.root),
) {
  const planned = agents.map((agent) => planAgent(repo, team, agent, { ...citable, scope: agent.profile.scope }));
  const wired = planWiredAgents(
    plan,
    repo,
    team,
    planned.flatMap(({ record }) => record ?? []),
  );
  const notes = obstacles(plan, repo);
  const reports = planned.map(
    ({ report }, index): AgentReport => ({
      ...report,
      ...wired.get(report.name),
      // Notes on wiring that could not be made are shown once, after the last agent.
      notes: index === planned.length - 1 ? [...report.notes, ...notes] : report.notes,
    }),
  );
  return { plan, reports };
}

function planAgent(
  repo: Repo,
  team: Team,
  agent: Drafted,
  citable: Citable,
): { record?: AgentRecord; report: AgentReport } {
  const { profile, notes } = agent;
  const admitted = admitSections(repo, agent.sections, citable);
  const weighed = mapClaims(admitted.sections, (claim) => confirm(repo, weighClaim(repo, claim)));
  const sections = fitToLength(profile, weighed);
  const claims = claimsOf(sections);
  const cut = claimsOf(weighed).filter((claim) => !claims.includes(claim));
  const dropped: Dropped[] = [
    ...agent.dropped,
    ...admitted.refused.map(({ text, reason }) => ({ text, reason })),
    ...cut.map(({ text }) => ({ text, reason: 'the agent would be too long' })),
  ];
  const empty = { name: profile.name, file: null, checked: 0, inferred: 0, stated: 0, dropped, tokens: 0 };
  const notWritten = (cause: string) => ({
    report: { ...empty, notes: [...notes, `Not written: ${cause}.`] },
  });
  const clash = team.records.some(({ name }) => name === profile.name)
    ? 'it exists already'
    : nameClash(team, profile.name);
  if (clash) return notWritten(clash.replace(/\.$/, ''));
  if (claims.length === 0) return notWritten('no claim was left');
  const record = newRecord(profile, sections, repo.settings);
  if ('problem' in record) return notWritten(record.problem);
  const report: AgentReport = {
    ...empty,
    file: agentPath(profile.name),
    tokens: estimateTokenCount(splitAsHost(record.lines.join('\n')).body),
    notes,
  };
  for (const { basis } of claims) report[basis] += 1;
  return { record: { ...record, knownFolders: foldersOutside(repo, profile.scope) }, report };
}
