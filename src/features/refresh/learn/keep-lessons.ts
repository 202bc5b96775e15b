import { idFor } from '../../../claims/claim.js';
import { staleClaims } from '../../../claims/stale.js';
import { byCodeUnit } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import type { Run } from '../../../run/run.js';
import { learntBy } from '../../../team/fixes/unread.js';
import { agentAfter, openAgents } from '../../../team/open-agents.js';
import type { Team } from '../../../team/read-team.js';
import type { TeamPlan } from '../../../team/team-plan.js';
import { planNewClaims } from '../../../team/update/new-claims.js';
import { printable } from '../../../text/printable.js';
import { listed, shortHash } from '../../../text/wording.js';
import type { Learnt } from './draw-lessons.js';
import { LESSONS_TITLE, type Lesson } from './lesson-task.js';

const describe = (name: string, { claim, commits }: Lesson): string =>
  printable(`- ${name}: ${claim.text} (from ${listed(commits.map(shortHash))})`);

/** Lets the user turn lessons down. Under `--yes` all are kept. */
export function chooseLessons(run: Run, learnt: Learnt[]): Learnt[] {
  const lines = learnt.flatMap(({ name, lessons }) => lessons.map((lesson) => describe(name, lesson)));
  if (lines.length === 0 || run.isUnattended) return learnt;
  const answer = run.choose({
    // An answer holds only for the lessons that were shown.
    id: `lessons-${idFor(lines.join('\n'))}`,
    show: ['Lessons from the fixes:', ...lines].join('\n'),
    question: 'Which lessons should the team keep?',
    options: {
      all: 'keep them, and see the diff',
      ...(lines.length > 1 && { some: 'decide on each' }),
      none: 'turn them down; they will not return',
    },
  });
  const isKept = (name: string, lesson: Lesson) => {
    if (answer !== 'some') return answer === 'all';
    const options = { keep: 'add it to the agent', drop: 'turn it down; it will not return' };
    const id = `lesson-${name}-${lesson.claim.id}`;
    return run.choose({ id, show: describe(name, lesson), question: 'Keep this lesson?', options }) === 'keep';
  };
  return learnt.map((each) => {
    const lessons = each.lessons.filter((lesson) => isKept(each.name, lesson));
    return { ...each, lessons, turnedDown: each.lessons.filter((lesson) => !lessons.includes(lesson)) };
  });
}

/** Adds to a plan each agent's lessons, a tombstone for each one turned down, and the marks of the fixes that it read. */
export function planLessons(plan: TeamPlan, repo: Repo, team: Team, learnt: Learnt[]): void {
  for (const stored of openAgents(repo.root, team)) {
    const outcome = learnt.find(({ name }) => name === stored.record.name);
    const agent = outcome && agentAfter(plan, stored);
    if (!outcome || agent?.state !== 'present') continue;
    plan.notes.push(...outcome.notes.map((note) => `${agent.file}: ${note}`));
    if (outcome.marks.length === 0) continue;
    const claims = outcome.lessons.map(({ claim }) => claim);
    const obstacle =
      staleClaims(repo, outcome.lessons).length > 0
        ? `The code under a lesson for ${agent.file} changed during this run`
        : claims.length > 0 && planNewClaims(plan, repo, agent, LESSONS_TITLE, claims);
    if (obstacle) plan.notes.push(`${obstacle}. Its lessons are left out, and the fixes stay unread.`);
    const record = plan.recordAfter(stored.record) ?? stored.record;
    const { since, fixes } = learntBy(stored.record);
    const tombstones = [...record.tombstones, ...outcome.turnedDown.map(({ claim }) => claim)];
    plan.saveRecord({
      ...record,
      tombstones: tombstones.sort((a, b) => byCodeUnit(a.id, b.id)),
      learnt: { since, fixes: [...new Set([...fixes, ...(obstacle ? [] : outcome.marks)])].sort() },
    });
  }
}

/** A paragraph on the places that still break a lesson. It is empty when there are none. */
export function likelyBugs(learnt: Learnt[]): string {
  const bugs = new Set(learnt.flatMap(({ lessons }) => lessons.flatMap((lesson) => lesson.bugs)));
  if (bugs.size === 0) return '';
  const heading = 'Likely bugs, where the code still breaks a lesson (each cited line is there, but nothing was run):';
  return [heading, ...[...bugs].map((bug) => printable(`- ${bug}`))].join('\n');
}
