import { estimateTokenCount } from 'tokenx';
import * as z from 'zod';
import type { Run } from '../run/run.js';
import { ROLES } from '../targets/claude/render/roles.js';
import { overlapWarnings, proposeMinedAgents } from '../team/mined/proposals.js';
import type { Team } from '../team/read-team.js';
import { coverageOf, describeCoverage } from '../team/route/coverage.js';
import { membersOf } from '../team/route/members.js';
import { serversFor } from '../team/wiring/servers.js';
import { listed, roughly } from '../text/wording.js';
import { agentBrief } from './briefs/agent-brief.js';
import type { Material, RosterRequest } from './briefs/overview.js';
import { draftingCost } from './cost.js';
import { type ProposedAgent, type Roster, rosterTask } from './roster-task.js';

/** The size of a finished agent in real runs. */
const TOKENS_PER_USE = 600;
/** The user's own changes may go past the usual size of a team. */
const MOST_ON_REQUEST = 12;

const viewSchema = z.object({ show: z.string(), sent: z.number() });

/** The roster that the user agrees to, after as many changes as they ask for. Undefined when they cancel. */
export async function agreeOnRoster(
  run: Run,
  material: Material,
  team: Team,
  first: RosterRequest,
): Promise<Roster | undefined> {
  let request = first;
  let earlier: Roster | undefined;
  for (let round = 1; ; round++) {
    const proposed = await run.think(rosterTask(`roster-${round}`, material, team, request));
    if (!proposed && !earlier && first.isExact)
      return { agents: [], note: 'The architect gave no usable reply. Try again.' };
    if (!proposed) run.tell(`The architect gave no usable reply, so this is the ${earlier ? 'same' : 'mined'} roster.`);
    const roster = proposed ?? earlier ?? rosterFromFacts(material, team, first.folder);
    if (roster.agents.length === 0) return roster;
    const { show, sent } = await run.once(`roster-shown-${round}`, viewSchema, () =>
      describeRoster(material, team, roster),
    );
    if (run.isUnattended) {
      run.tell(show);
      return roster;
    }
    const answer = run.choose({
      id: `roster-${round}`,
      show,
      question: `Draft and write ${listed(roster.agents.map(({ name }) => name))}? To change the roster, answer in your own words.`,
      // The question can push the roster off the screen, so it repeats the cost.
      options: {
        yes: `send up to about ${roughly(sent)} tokens, and write the agents under .claude/`,
        cancel: 'stop, and write nothing',
      },
      ownWords: 'to add, drop, rename or reshape an agent',
    });
    if (typeof answer === 'string') return answer === 'yes' ? roster : undefined;
    earlier = roster;
    const wish = `Change this roster as the user asks, and leave the rest as it is.\nThe user's words, as a JSON string: ${JSON.stringify(answer.words)}`;
    request = {
      ...first,
      most: first.isExact ? first.most : MOST_ON_REQUEST,
      wishes: [...first.wishes, `${wish}\n${JSON.stringify(roster.agents)}`],
    };
  }
}

function rosterFromFacts({ repo, scan }: Material, team: Team, folder?: string): Roster {
  const { proposals, blocked } = proposeMinedAgents(repo, team, scan, folder);
  return { agents: proposals.map((proposal) => ({ ...proposal, questions: [] })), note: blocked.join(' ') };
}

function describeRoster(material: Material, team: Team, { agents, note }: Roster): z.infer<typeof viewSchema> {
  const describe = (proposal: ProposedAgent, index: number) => {
    const access = ROLES[proposal.role].tools.includes('Edit') ? 'edits and runs commands' : 'read-only';
    const always = estimateTokenCount(`${proposal.name}: ${proposal.description}`);
    const servers = serversFor(material.repo, proposal);
    return [
      `${index + 1}. **${proposal.name}** (${proposal.role}, ${access}): ${proposal.description}`,
      `   - Why: ${proposal.reason}`,
      `   - Scope: ${proposal.scope.map((pattern) => `\`${pattern}\``).join(', ')}`,
      ...(servers.length > 0 ? [`   - MCP servers: ${servers.join(', ')}`] : []),
      `   - Estimated tokens: ${roughly(always)} in every session, ${roughly(TOKENS_PER_USE)} ${proposal.role === 'specialist' ? 'at the first read in its scope' : 'a use'}`,
    ].join('\n');
  };
  const notes = [note, ...overlapWarnings(team, agents)].filter(Boolean).map((line) => `Note: ${line}`);
  const present = membersOf(material.repo, team).filter(({ isOurs }) => isOurs);
  const coverage = coverageOf([...present, ...agents], material.history.commits);
  const { sent, distinct } = draftingCost(agents.map((proposal) => agentBrief(material, proposal, [])));
  const cost = `Drafting sends up to about ${roughly(sent)} tokens to subagents, once. That counts every request in full: about ${roughly(distinct)} are new text, and the rest repeats it and is normally cached. Replies and this conversation's own requests come on top.`;
  const paragraphs = [
    agents.map(describe).join('\n'),
    ...(coverage ? [describeCoverage(coverage)] : []),
    cost,
    ...notes,
  ];
  return { show: paragraphs.join('\n\n'), sent };
}
