import { estimateTokenCount } from 'tokenx';
import { type Claim, claimsOf, mapClaims } from '../../claims/claim.js';
import type { Change } from '../../plan/change.js';
import { recordPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { readStored } from '../../repo/stored.js';
import { splitAsHost } from '../../targets/claude/host-split.js';
import { newRecord } from '../../team/create/new-agent.js';
import { carryToExports } from '../../team/exports/plan.js';
import { type OpenAgent, openAgents } from '../../team/open-agents.js';
import { readTeam } from '../../team/read-team.js';
import { type Member, membersOf } from '../../team/route/members.js';
import { TeamPlan } from '../../team/team-plan.js';
import { planRedraft } from '../../team/update/redraft.js';
import { planRewiring } from '../../team/wiring/rewire.js';
import { printable } from '../../text/printable.js';
import { shortened } from '../../text/wording.js';
import { adoptionRecord, isReadOnly, whyNotAdoptable } from './adoption.js';
import { askedFields, withFields } from './asked-fields.js';
import { ADOPT } from './flags.js';
import { editStatements, type Statement, statementsOf } from './statements.js';

const MAX_CHARACTERS = 40_000;
const ADDED_UNDER = 'Traps in this project';

export interface Improvable {
  member: Member;
  /** Exact, with its BOM and line ends. */
  text: string;
  statements: Statement[];
  tracked?: OpenAgent;
}

/** What became of a statement, or a claim to add. `doubt` changes nothing, and is only reported. */
export interface StatementVerdict {
  action: 'keep' | 'drop' | 'replace' | 'add' | 'doubt';
  id?: string;
  claim?: Claim;
  reason: string;
}

const isGenerated = (tracked?: OpenAgent): tracked is OpenAgent => tracked !== undefined && !tracked.record.adopted;

/** The agent in a file, or why it cannot be improved and what to do about that. */
export function openForImprovement(repo: Repo, file: string): Improvable | string {
  const team = readTeam(repo.root);
  const found = team.assets.agents.find((agent) => agent.file === file);
  if (found?.origin !== 'project')
    return `${file} is not in this project, and nothing outside it is changed. Copy it into .claude/agents first.`;
  if (!found.loads)
    return `${file} does not load, as ${found.problem.cause}. Repair that first: /agent-team-creator:check --fix`;
  const member = membersOf(repo, team).find(({ agent }) => agent === found);
  if (!member) return `Another file also has the name ${found.name}. Rename one of them first.`;
  const broken = team.broken.find(({ name }) => name === member.name);
  if (broken) return broken.problem;
  const text = readStored(repo.root, file) ?? '';
  if (text.length > MAX_CHARACTERS)
    return `${file} has more than 40,000 characters. Shorten it, or describe a new agent instead.`;
  const tracked = openAgents(repo.root, team).find(
    (agent): agent is OpenAgent => agent.state === 'present' && agent.file === file,
  );
  if (!isGenerated(tracked)) return { member, text, tracked, statements: statementsOf(text) };
  // In an agent of ours, the template's lines and the user's own are not up for judgement.
  const statements = tracked.claims
    .filter((each) => each.state === 'untouched' && each.origin !== 'user')
    .map(({ claim }) => ({
      id: claim.id,
      under: tracked.record.sections.find(({ claims }) => claims.includes(claim))?.title ?? '',
      text: claim.text,
      isCode: false,
    }));
  return { member, text, tracked, statements };
}

export function planImprovement(
  repo: Repo,
  agent: Improvable,
  verdicts: StatementVerdict[],
  flags: string[],
): { changes: Change[]; notes: string } {
  const { member, text, tracked } = agent;
  const { file, frontMatter } = member.agent;
  const { fields, notes: refused } = askedFields(flags, !isReadOnly(member));
  const plan = new TeamPlan(repo.root);
  const isPlanned = isGenerated(tracked) ? planOurs(plan, tracked, verdicts) : planTheirs(plan, agent, verdicts);
  if (isPlanned && isGenerated(tracked)) planRewiring(plan, repo, readTeam(repo.root), tracked.record.name);
  const after = isPlanned ? withFields(plan.read(file) ?? text, frontMatter, fields) : text;
  plan.add({ path: file, before: text, after });
  if (isPlanned && !isGenerated(tracked)) planAdoption(plan, repo, agent, verdicts, flags.includes(ADOPT));
  if (plan.changes.length > 0) carryToExports(plan, readTeam(repo.root));
  const size = after === text ? [] : [`From about ${tokensPerUse(text)} tokens a use to ${tokensPerUse(after)}.`];
  const notes = [...explain(agent.statements, verdicts), ...size, ...refused, ...plan.notes];
  return {
    changes: plan.changes,
    notes: notes.map((note) => `- ${printable(note)}`).join('\n'),
  };
}

const tokensPerUse = (text: string): number => estimateTokenCount(splitAsHost(text).body);

function explain(statements: Statement[], verdicts: StatementVerdict[]): string[] {
  const quoted = (id?: string) => `"${shortened(statements.find((each) => each.id === id)?.text ?? '', 70)}"`;
  const having = (action: StatementVerdict['action']) =>
    verdicts.filter((each) => each.action === action && each.id !== undefined);
  const cuts = [...new Set(having('drop').map(({ reason }) => reason.replace(/\.$/, '')))];
  return [
    ...having('replace').map(({ id, reason }) => `Corrected ${quoted(id)}: ${reason}`),
    ...having('doubt').map(({ id, reason }) => `Left as it is, but check ${quoted(id)}: ${reason}`),
    ...(cuts.length > 0
      ? [`Cut ${having('drop').length}: ${cuts.slice(0, 12).join('; ')}${cuts.length > 12 ? '; and more' : ''}.`]
      : []),
  ];
}

const additionsIn = (verdicts: StatementVerdict[]): Claim[] =>
  verdicts.flatMap(({ action, claim }) => (action === 'add' && claim ? claim : []));

/** Plans the edits to a hand-written agent. False when there would be nothing left of it. */
function planTheirs(plan: TeamPlan, { member, text }: Improvable, verdicts: StatementVerdict[]): boolean {
  const edits = verdicts.flatMap(({ action, id, claim }) =>
    action === 'drop' ? [[id, null]] : action === 'replace' ? [[id, claim?.text]] : [],
  );
  const additions = { title: ADDED_UNDER, claims: additionsIn(verdicts).map((claim) => claim.text) };
  const edited = editStatements(text, Object.fromEntries(edits), additions);
  const isAnythingLeft = statementsOf(edited).length > 0;
  if (isAnythingLeft) plan.add({ path: member.agent.file, before: text, after: edited });
  else plan.notes.push('Nothing in it earns its tokens. Delete it, or describe a new agent.');
  return isAnythingLeft;
}

/** Plans the record of a hand-written agent, if the user asked for one or it has one already. */
function planAdoption(
  plan: TeamPlan,
  repo: Repo,
  agent: Improvable,
  verdicts: StatementVerdict[],
  isAsked: boolean,
): void {
  const { member, text, tracked } = agent;
  const path = recordPath(member.name);
  const obstacle = whyNotAdoptable(member);
  if (!isAsked && !tracked) {
    if (!obstacle) plan.notes.push('With --adopt, check and refresh would track its claims from now on.');
  } else if (obstacle || (!tracked && readStored(repo.root, path) !== null)) {
    plan.notes.push(`It is not adopted: ${obstacle ?? `${path} is the record of another agent`}.`);
  } else {
    const claims = verdicts.flatMap(({ claim }) => claim ?? []);
    const record = adoptionRecord(repo, member, plan.read(member.agent.file) ?? text, claims, tracked?.record);
    plan.saveRecord(record);
    plan.notes.push(
      `Adopted: check and refresh track ${claimsOf(record.sections).length} of its statements. The file stays yours, and remove never deletes it.`,
    );
  }
}

/** Plans the new draft of a generated agent. False when it cannot be written. */
function planOurs(plan: TeamPlan, agent: OpenAgent, verdicts: StatementVerdict[]): boolean {
  const { record } = agent;
  const revised = mapClaims(record.sections, (claim) => {
    const verdict = verdicts.find(({ id }) => id === claim.id);
    return verdict?.action === 'drop' ? undefined : verdict?.action === 'replace' ? verdict.claim : claim;
  });
  const added = additionsIn(verdicts).filter((claim) => !claimsOf(revised).some(({ id }) => id === claim.id));
  const home = revised.findLast(({ title, ordered }) => !ordered && /\btraps?\b/i.test(title));
  const sections = home
    ? revised.map((section) => (section === home ? { ...home, claims: [...home.claims, ...added] } : section))
    : [...revised, { title: 'Traps', ordered: false, claims: added }].filter(({ claims }) => claims.length > 0);
  const fresh = newRecord(record, sections, { model: record.model });
  const problem = 'problem' in fresh ? fresh.problem : planRedraft(plan, agent, { ...record, ...fresh });
  if (problem) plan.notes.push(`It cannot be changed so: ${problem}.`);
  return problem === undefined;
}
