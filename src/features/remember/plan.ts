import type { Claim } from '../../claims/claim.js';
import { confirm } from '../../claims/confirmation.js';
import { anchorKey, failureOf } from '../../claims/stale.js';
import { markdownBlocks } from '../../markdown/blocks.js';
import type { Change } from '../../plan/change.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { nameMeant } from '../../team/agent-meant.js';
import { newRecord } from '../../team/create/new-agent.js';
import { foldersOutside } from '../../team/known-folders.js';
import { type OpenAgent, openAgents, whyClosed } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { pathsNamed } from '../../team/route/by-files.js';
import { TeamPlan } from '../../team/team-plan.js';
import { planNewClaims, planReplacement } from '../../team/update/new-claims.js';
import { planRewiring } from '../../team/wiring/rewire.js';
import { planWiredAgents } from '../../team/wiring/wire.js';
import { normalised } from '../../text/likeness.js';
import { agentThatFits, smallAgentFor } from './home.js';
import { likestClaim, type Resemblance } from './resemblance.js';
import { readSentence, statedClaim } from './sentence.js';

const TITLE = 'From the team';
const MAX_FILES = 12;

export interface Request {
  words: string;
  /** As the user names it. */
  agent?: string | undefined;
  files?: string[];
}

/** One way to keep the sentence. With no changes, the agent has it already. */
export interface Keeping {
  agent: string;
  changes: Change[];
  notes: string[];
}

/** `rival` is a claim that the sentence may contradict, with the plan that replaces it. `keeping` then keeps both. */
export type Remembering =
  { keeping: Keeping; rival?: { place: string; text: string; replacing: Keeping } } | { problem: string };

export async function planRemembering(repo: Repo, team: Team, request: Request): Promise<Remembering> {
  const sentence = readSentence(request.words);
  if ('problem' in sentence) return sentence;
  const { text } = sentence;
  const located = openAgents(repo.root, team);
  const name = request.agent === undefined ? undefined : nameMeant(team, request.agent);
  const named = located.find(({ record }) => record.name === name);
  if (name !== undefined && named?.state !== 'present')
    return {
      problem: named
        ? whyClosed(named)
        : (team.broken.find((each) => each.name === name)?.problem ?? `${name} cannot be read`),
    };
  const agents = (named ? [named] : located).filter((agent) => agent.state === 'present');
  // A bare file name that several files have says nothing about any of them.
  const mentioned = pathsNamed(repo, text);
  const files = [
    ...new Set([
      ...(request.files ?? []),
      ...mentioned.filter((path) => mentioned.length === 1 || text.includes(path)),
    ]),
  ].slice(0, MAX_FILES);
  const home = named ? agents[0] : await agentThatFits(repo, team, agents, text, files);
  const claim = statedClaim(repo, text, files, home?.record.scope ?? []);
  if (typeof claim === 'string') return { problem: claim };

  // A sentence about certain files is compared only with the claims that arrive with them.
  const peers = files.length > 0 ? agents.filter((agent) => agent === home) : agents;
  const holder = peers.find((agent) => markdownBlocks(agent.text).some((block) => isSameText(block.text, text)));
  if (holder) return { keeping: { agent: holder.record.name, changes: [], notes: [] } };
  const like = likestClaim(peers, text);
  if (like?.isRewording) return { keeping: replacing(repo, team, like, claim) };
  const keeping = adding(repo, team, home ?? like?.agent, claim, files);
  if ('problem' in keeping) return keeping;
  return {
    keeping,
    rival: like && {
      place: `${like.agent.file}:${like.line}`,
      text: like.text,
      replacing: replacing(repo, team, like, claim),
    },
  };
}

function isSameText(a: string, b: string): boolean {
  const plain = (text: string) =>
    normalised(text)
      .toLowerCase()
      .replace(/[.!。]$/, '');
  return plain(a) === plain(b);
}

function replacing(repo: Repo, team: Team, { agent, id, isRewording }: Resemblance, claim: Claim): Keeping {
  const { name } = agent.record;
  const earlier = agent.claims.find((found) => found.claim.id === id)?.claim.anchors ?? [];
  // A rewording still rests on the code that the claim cited, unless that is what went stale.
  const inherited = isRewording
    ? earlier.filter(
        (anchor) => !failureOf(repo, anchor) && !claim.anchors.some((own) => anchorKey(own) === anchorKey(anchor)),
      )
    : [];
  const plan = new TeamPlan(repo.root);
  planReplacement(plan, agent, id, confirm(repo, { ...claim, anchors: [...inherited, ...claim.anchors] }));
  planRewiring(plan, repo, team, name);
  const merged = isRewording ? [`${name} says nearly the same, so your wording takes its place.`] : [];
  return { agent: name, changes: plan.changes, notes: [...merged, ...plan.notes] };
}

function adding(
  repo: Repo,
  team: Team,
  agent: OpenAgent | undefined,
  claim: Claim,
  files: string[],
): Keeping | { problem: string } {
  const plan = new TeamPlan(repo.root);
  if (!agent) {
    const profile = smallAgentFor(repo, team, files);
    const record = newRecord(profile, [{ title: TITLE, ordered: false, claims: [claim] }], repo.settings);
    if ('problem' in record) return record;
    planWiredAgents(plan, repo, team, [{ ...record, added: true, knownFolders: foldersOutside(repo, profile.scope) }]);
    return {
      agent: profile.name,
      changes: plan.changes,
      notes: [`No agent fits, so this starts ${profile.name}, with the claim: ${claim.text}`, ...plan.notes],
    };
  }
  const { name, scope, role, adopted } = agent.record;
  const problem = planNewClaims(plan, repo, agent, TITLE, [claim]);
  if (problem) return { problem };
  planRewiring(plan, repo, team, name);
  const outside = files.filter((path) => scope.length > 0 && !repo.filesAt(path).some(pathMatcher(scope)));
  if (role !== 'specialist' || adopted)
    plan.notes.push(`${name} has no rule, so this reaches only work that is handed to it.`);
  else if (outside.length > 0)
    plan.notes.push(`${name} does not cover ${outside.join(', ')}, so reading only that will not bring this claim.`);
  return { agent: name, changes: plan.changes, notes: plan.notes };
}

export const describeRefusal = (problem: string): string => `Nothing was remembered, as ${problem.replace(/\.$/, '')}.`;
