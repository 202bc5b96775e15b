import type { Material } from '../../drafting/briefs/overview.js';
import { draftAgent, remarksFor } from '../../drafting/draft-agent.js';
import { agreeOnRoster } from '../../drafting/roster-choice.js';
import { loadHistory } from '../../repo/history.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../../repo/layout.js';
import { changedFiles, leftToDo } from '../../run/closing.js';
import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Flow, Run } from '../../run/run.js';
import { scanSchema } from '../../scan/facts.js';
import { requireWritable } from '../../store/writable.js';
import { nameMeant } from '../../team/agent-meant.js';
import { openAgents, whyClosed } from '../../team/open-agents.js';
import { readTeam } from '../../team/read-team.js';
import { profileOf } from '../../team/record.js';
import { findingsLeft, scannedOnce } from '../../team/repair/repair-team.js';
import { printable } from '../../text/printable.js';
import { drawLessons } from './learn/draw-lessons.js';
import { chooseLessons, likelyBugs } from './learn/keep-lessons.js';
import { afterRevision, LEARN, offerToLearn } from './learn/offer.js';
import { type Decided, fingerprintOf, type NewAgents, planRefresh } from './plan.js';
import { reviseClaims } from './revise-claims.js';
import { type Surveyed, survey, surveySchema } from './survey.js';

const MOST_NEW_AGENTS = 3;

export const refresh: Flow = {
  resumable: true,
  changesTeam: true,
  flags: [LEARN],
  async play(run) {
    const { repo } = run;
    const team = readTeam(repo.root);
    const only = run.words === '' ? undefined : nameMeant(team, run.words);
    const { agents, uncovered } = await run.once('survey', surveySchema, () => survey(repo, team, only));
    // The questions come first, so that the user need not wait between them.
    const answered = agents.map((agent) => askAbout(run, agent));
    const learners = await offerToLearn(run, team, answered);
    const newAgents = await cover(run, uncovered);
    const decided = await run.each(answered, (agent) => revise(run, agent));
    const drawn = await run.each(learners, async (learner) =>
      drawLessons(run, await materialOf(run), afterRevision(learner, decided)),
    );
    const learnt = chooseLessons(run, drawn);

    // An edit after the diff was shown leads to a new diff and a new question.
    const id = `refresh-${fingerprintOf(team)}`;
    const plan = await run.once(id, shownPlanSchema, () => planRefresh(repo, team, decided, newAgents, learnt, only));
    if (plan.changes.length === 0) return closing(run, only, plan.notes);
    const written = await writeIfAgreed(run, plan, { id, label: 'refresh', question: 'Make these changes?' });
    const outcome = written ? closing(run, only, changedFiles(written)) : 'Cancelled. Nothing was written.';
    return [outcome, likelyBugs(learnt)].filter(Boolean).join('\n\n');
  },
};

/** A scan waits until a model is needed, and no MCP server is asked: the change itself shows what went stale. */
async function materialOf(run: Run): Promise<Material> {
  const { repo } = run;
  const scan = await run.once('evidence', scanSchema, () => {
    for (const folder of [AGENTS_FOLDER, RECORDS_FOLDER]) requireWritable(repo.root, folder);
    return scannedOnce(repo);
  });
  return { repo, scan, history: await loadHistory(repo), sources: [] };
}

/** Asks the user whether to retire an agent, and whether their own stale lines are right. With `--yes`, both are left as they are. */
function askAbout(run: Run, agent: Surveyed): Decided {
  const { name, scope } = profileOf(agent.record);
  const decided: Decided = { ...agent, changed: new Map(), notes: [], retires: false };
  if (run.isUnattended) {
    if (agent.isGone)
      decided.notes.push(`Nothing is left of its scope. To retire it: /agent-team-creator:remove ${name}`);
    return decided;
  }
  decided.retires =
    agent.isGone &&
    run.choose({
      id: `retire-${name}`,
      show: printable(`Nothing is left of the scope of ${name}: ${scope.join(', ')}.`),
      question: `Retire ${name}?`,
      options: { retire: 'delete it; a file that you edited is kept', keep: 'leave it as it is' },
    }) === 'retire';
  for (const { show, vouched } of agent.usersOwn) {
    const answer = run.choose({
      id: `own-${name}-${vouched.id}`,
      show,
      question: 'Is this line right as it stands?',
      options: {
        later: 'leave it to be corrected by hand, and keep reporting it',
        right: 'it is right; stop reporting it',
      },
    });
    if (answer === 'right') decided.changed.set(vouched.id, vouched);
  }
  return decided;
}

async function revise(run: Run, agent: Decided): Promise<Decided> {
  if (agent.stale.length + agent.reread.length === 0) return agent;
  const profile = { ...profileOf(agent.record), ...agent.revised };
  const { changed, notes } = await reviseClaims(run, await materialOf(run), profile, agent);
  return { ...agent, changed: new Map([...agent.changed, ...changed]), notes };
}

/** New code is no stale claim, so a model is called for it only when the user wants that. */
async function cover(run: Run, folders: string[]): Promise<NewAgents> {
  const none: NewAgents = { drafted: [], facts: [], dismissed: [] };
  if (folders.length === 0 || run.isUnattended) return none;
  const answer = run.choose({
    id: 'uncovered',
    show: printable(`New code lies in no agent's scope: ${folders.map((folder) => `${folder}/`).join(', ')}.`),
    question: 'Have an agent proposed for it?',
    options: {
      propose: 'plan one, and show it before drafting',
      later: 'not now',
      never: 'it needs no agent; stop reporting it',
    },
  });
  if (answer !== 'propose') return { ...none, dismissed: answer === 'never' ? folders : [] };
  const material = await materialOf(run);
  const wish = `The team stands. Propose agents only for these new folders, and none where an agent would not earn its tokens: ${JSON.stringify(folders)}`;
  const request = { most: Math.min(folders.length, MOST_NEW_AGENTS), wishes: [wish] };
  const roster = await agreeOnRoster(run, material, readTeam(run.repo.root), request);
  const proposals = roster?.agents ?? [];
  if (roster?.agents.length === 0) run.tell(`No agent would earn its tokens in the new code. ${roster.note}`.trim());
  const drafted = await run.each(proposals, (proposal) =>
    draftAgent(run, material, proposal, remarksFor(proposal, proposals, '')),
  );
  return { ...none, drafted, facts: material.scan.facts };
}

function closing({ repo }: Run, only: string | undefined, done: string): string {
  const team = readTeam(repo.root);
  const left = findingsLeft(repo, team, only);
  if (left.length > 0) return [done || 'Nothing was changed.', leftToDo(left)].join('\n\n');
  const meant = openAgents(repo.root, team).filter(({ record }) => (only ?? record.name) === record.name);
  if (done === '' && meant.length === 0) return 'There is no team to refresh. /agent-team-creator:generate makes one.';
  const deleted = meant.flatMap((agent) => (agent.state === 'deleted' ? whyClosed(agent) : []));
  if (meant.length > 0 && deleted.length === meant.length) return deleted.join('\n');
  return [done, 'Nothing is stale.'].filter(Boolean).join('\n\n');
}
