import { estimateTokenCount } from 'tokenx';
import { type Claim, claimsOf, mapClaims } from '../../claims/claim.js';
import { type Change, changesSomething } from '../../plan/change.js';
import type { Repo } from '../../repo/repo.js';
import { readStored } from '../../repo/stored.js';
import { splitAsHost } from '../../targets/claude/host-split.js';
import { newRecord } from '../../team/create/new-agent.js';
import { type OpenAgent, openAgents } from '../../team/open-agents.js';
import { readTeam } from '../../team/read-team.js';
import { recordPath, serialiseRecord } from '../../team/record.js';
import { type Member, membersOf } from '../../team/route/members.js';
import { planRedraft } from '../../team/update/redraft.js';
import { isWordedByUser, type RevisionPlan } from '../../team/update/revision.js';
import { printable } from '../../text/printable.js';
import { adoptionRecord, isReadOnly, whyNotAdoptable } from './adoption.js';
import { askedFields, withFields } from './asked-fields.js';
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
    .filter((each) => each.state === 'untouched' && !isWordedByUser(each))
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
  outcomes: StatementVerdict[],
  wishes: string,
): { changes: Change[]; notes: string } {
  const { member, text, tracked } = agent;
  const { file, frontMatter } = member.agent;
  const { fields, notes: refused } = askedFields(wishes, !isReadOnly(member));
  const setFields = (edited: string) => withFields(edited, frontMatter, fields);
  const plan = isGenerated(tracked)
    ? planOurs(repo, tracked, outcomes, setFields)
    : planTheirs(repo, agent, outcomes, setFields, /(?<!(not|n't) )\badopt\b/i.test(wishes));
  const after = plan.changes.find(({ path }) => path === file)?.after ?? text;
  const size = after === text ? [] : [`From about ${tokensPerUse(text)} tokens a use to ${tokensPerUse(after)}.`];
  const notes = [...explain(agent.statements, outcomes), ...size, ...refused, ...plan.notes];
  return {
    changes: plan.changes.filter(changesSomething),
    notes: notes.map((note) => `- ${printable(note)}`).join('\n'),
  };
}

const tokensPerUse = (text: string): number => estimateTokenCount(splitAsHost(text).body);

function explain(statements: Statement[], outcomes: StatementVerdict[]): string[] {
  const quoted = (id?: string) =>
    `"${statements
      .find((each) => each.id === id)
      ?.text.replace(/\s+/g, ' ')
      .slice(0, 70)}"`;
  const having = (action: StatementVerdict['action']) =>
    outcomes.filter((each) => each.action === action && each.id !== undefined);
  const cuts = [...new Set(having('drop').map(({ reason }) => reason.replace(/\.$/, '')))];
  return [
    ...having('replace').map(({ id, reason }) => `Corrected ${quoted(id)}: ${reason}`),
    ...having('doubt').map(({ id, reason }) => `Left as it is, but check ${quoted(id)}: ${reason}`),
    ...(cuts.length > 0
      ? [`Cut ${having('drop').length}: ${cuts.slice(0, 12).join('; ')}${cuts.length > 12 ? '; and more' : ''}.`]
      : []),
  ];
}

const additionsIn = (outcomes: StatementVerdict[]): Claim[] =>
  outcomes.flatMap(({ action, claim }) => (action === 'add' && claim ? claim : []));

function planTheirs(
  repo: Repo,
  { member, text, tracked }: Improvable,
  outcomes: StatementVerdict[],
  setFields: (text: string) => string,
  adopts: boolean,
): RevisionPlan {
  const edits = outcomes.flatMap(({ action, id, claim }) =>
    action === 'drop' ? [[id, null]] : action === 'replace' ? [[id, claim?.text]] : [],
  );
  const additions = { title: ADDED_UNDER, claims: additionsIn(outcomes).map((claim) => claim.text) };
  const edited = editStatements(text, Object.fromEntries(edits), additions);
  if (statementsOf(edited).length === 0)
    return { changes: [], notes: ['Nothing in it earns its tokens. Delete it, or describe a new agent.'] };
  const after = setFields(edited);
  const change = { path: member.agent.file, before: text, after };
  const obstacle = whyNotAdoptable(member);
  if (!adopts && !tracked)
    return {
      changes: [change],
      notes: obstacle ? [] : ['With --adopt, check and refresh would track its claims from now on.'],
    };
  if (obstacle) return { changes: [change], notes: [`It is not adopted: ${obstacle}.`] };
  const claims = outcomes.flatMap(({ claim }) => claim ?? []);
  const record = adoptionRecord(repo, member, after, claims, tracked?.record);
  const path = recordPath(record.name);
  const before = readStored(repo.root, path);
  if (before !== null && !tracked)
    return { changes: [change], notes: [`It is not adopted: ${path} is the record of another agent.`] };
  const notes = [
    `Adopted: check and refresh track ${claimsOf(record.sections).length} of its statements. The file stays yours, and remove never deletes it.`,
  ];
  return { changes: [change, { path, before, after: serialiseRecord(record) }], notes };
}

function planOurs(
  repo: Repo,
  agent: OpenAgent,
  outcomes: StatementVerdict[],
  setFields: (text: string) => string,
): RevisionPlan {
  const { record, file, text } = agent;
  const revised = mapClaims(record.sections, (claim) => {
    const outcome = outcomes.find(({ id }) => id === claim.id);
    return outcome?.action === 'drop' ? undefined : outcome?.action === 'replace' ? outcome.claim : claim;
  });
  const added = additionsIn(outcomes).filter((claim) => !claimsOf(revised).some(({ id }) => id === claim.id));
  const home = revised.findLast(({ title, ordered }) => !ordered && /\btraps?\b/i.test(title));
  const sections = home
    ? revised.map((section) => (section === home ? { ...home, claims: [...home.claims, ...added] } : section))
    : [...revised, { title: 'Traps', ordered: false, claims: added }].filter(({ claims }) => claims.length > 0);
  const fresh = newRecord(record, sections, { model: record.model });
  const plan = 'problem' in fresh ? fresh : planRedraft(repo.root, agent, { ...record, ...fresh });
  if ('problem' in plan) return { changes: [], notes: [`It cannot be changed so: ${plan.problem}.`] };
  const after = setFields(plan.changes.find(({ path }) => path === file)?.after ?? text);
  return {
    ...plan,
    changes: [{ path: file, before: text, after }, ...plan.changes.filter(({ path }) => path !== file)],
  };
}
