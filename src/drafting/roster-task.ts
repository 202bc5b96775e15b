import * as z from 'zod';
import { oneLine, profileSchema } from '../claims/draft.js';
import { PLUGIN } from '../run/protocol.js';
import { conform } from '../run/reply.js';
import type { Task } from '../run/task.js';
import { coveredBy, nameClash } from '../team/create/clashes.js';
import { settleScope } from '../team/create/scope.js';
import { locateAgents } from '../team/merge/locate.js';
import { agentName } from '../team/mined/proposals.js';
import type { Team } from '../team/read-team.js';
import { privateDataIn } from '../text/secrets.js';
import { type Material, overviewBrief, type RosterRequest } from './briefs/overview.js';

const proposedAgentSchema = profileSchema.extend({
  reason: oneLine(500),
  questions: z.array(oneLine(400)).max(8).default([]),
});

export const rosterSchema = z.object({
  agents: z.array(proposedAgentSchema),
  note: z.string().max(1000).default(''),
  /** Questions for the user, when they asked for one agent. */
  ask: z.array(oneLine(300)).max(3).optional(),
  /** The settings that the user's words seem to ask for, when they asked for one agent. */
  flags: z.array(z.string()).optional(),
});

/** An agent on a roster: who it is, and why it is there. */
export type ProposedAgent = z.infer<typeof proposedAgentSchema>;
export type Roster = z.infer<typeof rosterSchema>;

export function rosterTask(id: string, material: Material, team: Team, request: RosterRequest): Task<Roster> {
  return {
    id,
    agent: `${PLUGIN}:team-architect`,
    title: 'Plan the roster',
    rounds: 1,
    resultSchema: rosterSchema,
    brief: () => overviewBrief(material, team, request),
    judge(reply) {
      const parsed = conform(rosterSchema, reply);
      if (!parsed.ok) return parsed;
      const { agents, ...rest } = parsed.value;
      const errors =
        agents.length > request.most ? [`There are ${agents.length} agents, and the limit is ${request.most}.`] : [];
      const proposals: ProposedAgent[] = [];
      for (const agent of agents.slice(0, request.most)) {
        const { proposal, faults } = settleProposal(material, team, agent, request);
        if (proposals.some(({ name }) => name === proposal.name)) faults.push('two agents have this name');
        errors.push(...faults.map((fault) => `${agent.name}: ${fault}.`));
        if (faults.length === 0) proposals.push(proposal);
      }
      return {
        errors,
        result: errors.length === 0 || proposals.length > 0 ? { agents: proposals, ...rest } : undefined,
      };
    },
  };
}

function settleProposal(
  { repo, scan }: Material,
  team: Team,
  agent: ProposedAgent,
  { folder, isExact }: RosterRequest,
) {
  const name = agentName(repo, scan, agent.name, folder);
  const { scope, errors: faults } = settleScope(repo, agent.scope);
  if (agent.scope.length === 0) faults.push('it needs a scope; use ** for the whole project');
  if (nameClash(team, name) || team.records.some((record) => record.name === name)) {
    faults.push(
      `the name ${name} is taken; leave the agent out if that one does its job, or else give it another name`,
    );
  }
  const deleted = locateAgents(team).flatMap(({ record, state }) => (state === 'deleted' ? record : []));
  const deletedTwin = coveredBy(repo, { ...team, records: deleted }, { ...agent, name, scope });
  if (deletedTwin && !isExact)
    faults.push(`the user deleted ${deletedTwin.name}, which did this job, so leave the agent out`);
  const leak = privateDataIn([agent.description, ...agent.domains].join('\n'), repo.root);
  if (leak) faults.push(`its description or domains hold ${leak}`);
  return { proposal: { ...agent, name, scope }, faults };
}
