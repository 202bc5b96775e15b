import { folderOf, isUnder, nameOf, normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { type BriefSection, composeBrief, splitIntoItems } from '../../run/briefs/compose.js';
import { excerpt, mayShow, showable } from '../../run/briefs/excerpts.js';
import { PLUGIN } from '../../run/protocol.js';
import { conform } from '../../run/reply.js';
import type { Task } from '../../run/task.js';
import { findCommands } from '../../scan/commands/index.js';
import { isTestFile, sourceFiles } from '../../scan/own-code.js';
import { pathsNamed } from '../../team/route/by-files.js';
import { describeSteps, type FixPlan, fixPlanSchema, type Wording, wordingSchema } from './compose.js';
import { citationsIn } from './load-report.js';
import type { BugReport } from './report.js';

const PLAN_BRIEF_CHARACTERS = 30_000;
const WORDING_BRIEF_CHARACTERS = 20_000;
const EXCERPT_CHARACTERS = 2000;
const MAX_PLACES = 8;
const MAX_TESTS = 20;
const CLOSING = 'Reply with one JSON object, in the form that you were given.';

function reportParts(report: BugReport): BriefSection[] {
  return [
    { heading: 'The report: summary', weight: 3, items: [report.title, ...splitIntoItems(report.summary)] },
    { heading: 'The report: root cause', weight: 4, items: splitIntoItems(report.cause) },
    { heading: 'The report: impact', weight: 1, items: splitIntoItems(report.impact) },
    { heading: 'The report: solutions', weight: 3, items: splitIntoItems(report.solutions) },
    {
      heading: 'The report: the rest',
      weight: 2,
      items: report.others.flatMap(({ name, text }) => splitIntoItems(`### ${name}\n${text}`)),
    },
    { heading: 'Warnings about the report', weight: 1, items: report.warnings.map((warning) => `- ${warning}`) },
  ];
}

function codeParts(repo: Repo, report: BugReport): BriefSection[] {
  const cited = citationsIn(report).flatMap(({ file, line }) => pathsNamed(repo, file).map((path) => ({ path, line })));
  const named = pathsNamed(repo, [report.cause, report.solutions, report.summary].join('\n'))
    .filter((path) => !cited.some((place) => place.path === path))
    .map((path) => ({ path, line: 1 }));
  const places = [...cited, ...named]
    .filter(
      ({ path, line }, index, all) =>
        mayShow(repo, path) &&
        !all.slice(0, index).some((other) => other.path === path && Math.abs(other.line - line) < 12),
    )
    .slice(0, MAX_PLACES);
  const paths = places.map(({ path }) => path);
  const commands = findCommands(repo)
    .filter(({ kind }) => kind === 'test')
    .slice(0, 5);
  return [
    {
      heading: 'The code that it names, as it is today',
      weight: 8,
      items: places.map(({ path, line }) =>
        excerpt(path, showable(repo, path) ?? '', { from: line - 15, to: line + 25 }, EXCERPT_CHARACTERS),
      ),
    },
    { heading: 'Tests near that code', weight: 1, items: testsNear(repo, paths).map((path) => `- ${path}`) },
    {
      heading: "The project's test commands",
      weight: 1,
      items: commands.map(({ run, cwd }) => `- \`${run}\` in ${cwd}`),
    },
  ];
}

/** Test files in or under the same folders, or named like the code. The most alike come first. */
function testsNear(repo: Repo, paths: string[]): string[] {
  const stemOf = (path: string) => nameOf(path).replace(/\..*/, '').toLowerCase();
  const nearness = (test: string) =>
    2 * Number(paths.some((path) => stemOf(test).includes(stemOf(path)))) +
    Number(paths.some((path) => isUnder(test, folderOf(path))));
  return sourceFiles(repo)
    .filter((path) => isTestFile(path) && mayShow(repo, path))
    .map((path) => ({ path, rank: nearness(path) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_TESTS)
    .map(({ path }) => path);
}

// A task's id holds the report's, so that a resumed run never takes over the work on another report.

export function planTask(repo: Repo, report: BugReport): Task<FixPlan> {
  return {
    id: `plan-${report.id}`,
    agent: `${PLUGIN}:implementation-planner`,
    title: 'Plan the fix',
    rounds: 2,
    resultSchema: fixPlanSchema,
    brief: () =>
      composeBrief(repo.root, PLAN_BRIEF_CHARACTERS, {
        title: 'A fix to plan',
        opening: 'Plan the fix for the fault in this report.',
        parts: [...reportParts(report), ...codeParts(repo, report)],
        closing: CLOSING,
      }),
    judge(reply) {
      const parsed = conform(fixPlanSchema, reply);
      if (!parsed.ok) return parsed;
      const exists = (path: string) => repo.hasFile(path) || repo.hasFolder(path);
      const planned = new Set(
        parsed.value.steps.flatMap(({ newFiles }) => newFiles.flatMap((path) => normalisePath(path) ?? [])),
      );
      const errors: string[] = [];
      const steps = parsed.value.steps.map(({ text, files, newFiles }) => {
        const paths = [...files, ...newFiles].flatMap((given) => {
          const path = normalisePath(given);
          if (path !== undefined && (exists(path) || planned.has(path))) return [path];
          errors.push(
            `${given} is not in the project. Give its path from the root, or put a file that is to be made under newFiles.`,
          );
          return [];
        });
        return { text, files: paths.filter(exists), newFiles: paths.filter((path) => !exists(path)) };
      });
      return { result: { ...parsed.value, steps }, errors };
    },
  };
}

const planItems = (plan: FixPlan): string[] => [
  plan.fix,
  ...describeSteps(plan),
  ...plan.tests.map((test) => `- Test: ${test}`),
  ...plan.risks.map((risk) => `- Risk: ${risk}`),
];

export function wordingTask(repo: Repo, report: BugReport, plan: FixPlan | null, types: string[]): Task<Wording> {
  return {
    id: `write-${report.id}`,
    agent: `${PLUGIN}:ticket-writer`,
    title: 'Write the ticket',
    rounds: 0,
    resultSchema: wordingSchema,
    brief: () =>
      composeBrief(repo.root, WORDING_BRIEF_CHARACTERS, {
        title: 'A ticket to write',
        opening: 'Write the ticket for the fault in this report.',
        parts: [
          ...reportParts(report),
          { heading: 'The plan', weight: 5, items: plan ? planItems(plan) : [] },
          { heading: "The project's issue types", weight: 1, items: types.map((type) => `- ${type}`) },
        ],
        closing: CLOSING,
      }),
    judge(reply) {
      const parsed = conform(wordingSchema, reply);
      return parsed.ok ? { result: parsed.value } : parsed;
    },
  };
}
