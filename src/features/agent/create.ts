import { draftAgent, remarksFor } from '../../drafting/draft-agent.js';
import { gatherMaterial } from '../../drafting/material.js';
import { agreeOnRoster } from '../../drafting/roster-choice.js';
import { rosterSchema } from '../../drafting/roster-task.js';
import { writeAgents } from '../../drafting/write-agents.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../../repo/layout.js';
import { saveDropped } from '../../run/closing.js';
import type { Run } from '../../run/run.js';
import { requireWritable } from '../../store/writable.js';
import { draftedSchema } from '../../team/create/plan-agents.js';
import { describeAgents, nextSteps } from '../../team/create/summary.js';
import { readTeam } from '../../team/read-team.js';
import { addFields, askedFields } from './asked-fields.js';
import { agreeOnFlags, FIELD_FLAGS, FOR_NEW_AGENT, howToPropose } from './flags.js';

const REASON = { number: 4, name: 'planning the agent', output: rosterSchema.nullable() };
const DRAFT = { number: 5, name: 'drafting it and testing its claims', output: draftedSchema };

const wishFor = (words: string) =>
  `The user wants exactly one new agent. Their words, as a JSON string: ${JSON.stringify(words.slice(0, 3000))}
Beside "agents" you may give "ask": up to three short questions for the user, only on what no code or commit can show, such as a policy or an outside system. Usually there are none.
${howToPropose(FOR_NEW_AGENT)}`;

export async function createAgent(run: Run): Promise<string> {
  const { repo, words } = run;
  for (const folder of [AGENTS_FOLDER, RECORDS_FOLDER]) requireWritable(repo.root, folder);
  const material = await gatherMaterial(run);
  const typed = run.flags.filter((flag) => FIELD_FLAGS.includes(flag));
  if (typed.length > 0) run.tell(`As you asked, the agent gets ${typed.join(', ')}.`);
  const request = { most: 1, isExact: true, wishes: [wishFor(words)] };
  const roster = await run.phase(
    REASON,
    async () => (await agreeOnRoster(run, material, readTeam(repo.root), request)) ?? null,
  );
  if (!roster) return 'Cancelled. Nothing was written.';
  const [proposal] = roster.agents;
  if (!proposal) return `No agent was made. ${roster.note}`.trim();
  const flags = agreeOnFlags(run, FOR_NEW_AGENT, roster.flags);
  const answers = askUser(run, roster.ask ?? []);
  const said = [words, answers].join('\n');
  const remarks = [
    ...remarksFor(proposal, [proposal], words),
    ...(answers ? [`The user was asked, and answered, as a JSON string: ${JSON.stringify(answers)}`] : []),
    'Give a rule or fact that the user stated, and that no code shows, as a claim in their own words with "anchors": [].',
  ];
  const drafted = await run.phase(DRAFT, () => draftAgent(run, { ...material, said }, proposal, remarks));
  const { fields, notes } = askedFields(flags, proposal.role === 'specialist');
  const reports = await writeAgents(run, material, [drafted], 'agent', (plan) =>
    addFields(plan, proposal.name, fields),
  );
  const isWritten = reports.some(({ file }) => file !== null);
  return [
    describeAgents(reports),
    ...notes,
    ...saveDropped(run, reports),
    isWritten ? nextSteps(repo, reports) : 'Nothing was written.',
  ].join('\n\n');
}

/** All the questions go in one message. Gives them with the answer, or nothing. */
function askUser(run: Run, questions: string[]): string {
  if (questions.length === 0 || run.isUnattended) return '';
  const show = questions.map((question, index) => `${index + 1}. ${question}`).join('\n');
  const answer = run.choose({
    id: 'questions',
    show: `The code cannot show this:\n${show}`,
    question: 'What should the agent know?',
    options: { skip: 'go on without answers' },
    ownWords: 'to any of the questions',
  });
  return typeof answer === 'string' ? '' : `${show}\n${answer.words}`;
}
