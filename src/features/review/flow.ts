import * as z from 'zod';
import { roleSchema } from '../../claims/draft.js';
import { isExport } from '../../plan/export-stamp.js';
import { EXPORTS_FILE, GENERATOR, GUARD_FILE, RECORDS_FOLDER } from '../../repo/layout.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { workingDiff } from '../../repo/working-diff.js';
import { consultable, INVESTIGATOR, shownName } from '../../run/consult.js';
import { offerLessons } from '../../run/lessons.js';
import type { Flow, Run } from '../../run/run.js';
import { isMadeByTool, ownFiles } from '../../scan/own-code.js';
import { scanProject } from '../../scan/scan.js';
import { foldersOf, TOOLS } from '../../targets/registry.js';
import { readTeam } from '../../team/read-team.js';
import { counted } from '../../text/wording.js';
import { assignFiles } from './assign.js';
import { numberedPatch, omissionsIn } from './changes.js';
import { type Dispute, mergeRemarks } from './conflicts.js';
import { omissionSchema } from './omissions.js';
import { describeDisputes, describeOmissions, describePosition, placeOf } from './report.js';
import { PATCH_CHARACTERS, reviewTask } from './task.js';

const MAX_FILES = 150;
const MAX_CHARACTERS = 400_000;
const MAX_QUESTIONS = 3;

const planSchema = z.object({
  diff: z.object({
    base: z.string(),
    commit: z.string(),
    changes: z.array(z.object({ path: z.string(), status: z.enum(['added', 'modified', 'deleted']) })),
  }),
  omissions: z.array(omissionSchema),
  assignments: z.array(
    z.object({ consultant: z.object({ name: z.string(), role: roleSchema }), files: z.array(z.string()) }),
  ),
  notes: z.array(z.string()),
});

export const review: Flow = {
  resumable: false,
  async play(run) {
    const { repo } = run;
    const { diff, omissions, assignments, notes } = await run.once('plan', planSchema, () =>
      planReview(repo, run.words || undefined),
    );
    if (diff.changes.length === 0) {
      return `Nothing to review: nothing differs from ${diff.base}. To review the last commit, give the base HEAD~1.`;
    }
    const readCount = new Set(assignments.flatMap(({ files }) => files)).size;
    const skippedCount = readCount > 0 ? diff.changes.length - readCount : 0;
    const skipped =
      skippedCount > 0 ? ` (and ${counted(skippedCount, 'generated, lock, bulk or team file')}, not read)` : '';
    const size = `${counted(diff.changes.length - skippedCount, 'file')}${skipped} against ${diff.base}`;
    const isOverlapping = assignments.flatMap(({ files }) => files).length > readCount;
    const readers = assignments
      .map(({ consultant, files }) => `${shownName(consultant)} (${counted(files.length, 'file')})`)
      .join(', ');
    if (assignments.length > 0) run.tell(`Reviewing ${size}: ${readers}.`);
    const results = await run.each(assignments, (assignment) =>
      run.think(reviewTask(`review-${assignments.indexOf(assignment) + 1}`, repo, diff, omissions, assignment)),
    );
    const disputes = mergeRemarks(
      results.flatMap((result) => result?.remarks ?? []),
      repo.settings.review,
    );
    const settled = askAbout(run, disputes);
    const findings = describeDisputes(settled);
    const lessons = settled
      .flatMap(({ ruling }) => ruling?.winner ?? [])
      .map(({ restsOn, lesson }) => (restsOn ? undefined : lesson));
    const faults = assignments.flatMap(({ consultant, files }, index) => {
      const result = results[index];
      const name = shownName(consultant);
      if (!result)
        return `No usable reply came (${name}), so that review of ${counted(files.length, 'file')} is missing.`;
      if (result.unfounded === 0) return [];
      return `Findings left out because the cited line does not hold (${name}): ${result.unfounded}.`;
    });
    return [
      `Review of ${size}${readers && `, read by ${readers}`}.${isOverlapping ? ' Some files had several readers.' : ''}`,
      findings.join('\n') || (results.some(Boolean) ? 'No findings from reading the change.' : ''),
      omissions.length > 0 ? ['Found without a model:', ...describeOmissions(omissions)].join('\n') : '',
      [...notes, ...faults].map((note) => `Note: ${note}`).join('\n'),
      offerLessons(repo, lessons),
    ]
      .filter(Boolean)
      .join('\n\n');
  },
};

async function planReview(repo: Repo, base: string | undefined): Promise<z.infer<typeof planSchema>> {
  const diff = workingDiff(repo, base);
  if (diff.changes.length === 0) return { diff, omissions: [], assignments: [], notes: [] };
  const scan = await scanProject(repo);
  const unread = { diff, omissions: await omissionsIn(repo, scan, diff), assignments: [] };
  const isGenerated = pathMatcher([...teamPaths(repo), ...scan.generated.flatMap(({ paths }) => paths)]);
  const own = new Set(ownFiles(repo));
  const written = diff.changes.filter(
    ({ path, status }) => !isGenerated(path) && (status === 'deleted' || own.has(path) || !isBulk(repo, path)),
  );
  if (written.length === 0)
    return {
      ...unread,
      notes: ["Only generated, lock or bulk files, or the team's own, changed, so no agent read them."],
    };
  const tooLarge = (limit: string) => ({
    ...unread,
    notes: [`No agent read this change, as it has more than ${limit}. Give a nearer base, such as HEAD~3.`],
  });
  if (written.length > MAX_FILES) return tooLarge(`${MAX_FILES} hand-written files`);
  const sizes = new Map(
    written.map((change) => [change.path, numberedPatch(repo, diff.commit, change).join('\n').length]),
  );
  const sizeOf = (files: string[]) => files.reduce((sum, file) => sum + (sizes.get(file) ?? 0), 0);
  if (sizeOf([...sizes.keys()]) > MAX_CHARACTERS) return tooLarge('400,000 characters of diff');
  const members = consultable(repo);
  const taken = assignFiles(repo, members, [...sizes.keys()]);
  const assignments = [
    ...taken.assignments.map(({ member: { name, role }, files }) => ({ consultant: { name, role }, files })),
    ...(taken.unread.length > 0 ? [{ consultant: INVESTIGATOR, files: taken.unread }] : []),
  ];
  const alone =
    members.length === 0
      ? 'This project has no agents, so the review worked alone.'
      : 'No agent covers these files, so the review worked alone.';
  const cut = assignments
    .filter(({ files }) => sizeOf(files) > PATCH_CHARACTERS)
    .map(({ consultant }) => shownName(consultant));
  const notes = [
    ...(taken.assignments.length === 0 ? [alone] : []),
    ...(cut.length > 0 ? [`The longest diffs were cut short (${cut.join(', ')}).`] : []),
  ];
  return { ...unread, assignments, notes };
}

/** Whether a file outside the project's own code is not worth reading: a lock file, or a large fixture or example. */
const isBulk = (repo: Repo, path: string): boolean => isMadeByTool(path) || repo.size(path) > 20_000;

/** The files of the team itself, which `check` looks after. */
function teamPaths(repo: Repo): string[] {
  const { agents, skills, rules } = readTeam(repo.root).assets;
  const ours = [...agents, ...skills, ...rules].filter(({ frontMatter }) => frontMatter.generated_by === GENERATOR);
  const exports = TOOLS.flatMap(foldersOf)
    .flatMap((folder) => repo.filesUnder(folder))
    .filter((file) => isExport(repo.read(file)));
  return [`${RECORDS_FOLDER}/**`, GUARD_FILE, EXPORTS_FILE, ...exports, ...ours.map(({ file }) => file)];
}

function askAbout(run: Run, disputes: Dispute[]): Dispute[] {
  const open = run.isUnattended ? [] : disputes.filter(({ ruling }) => !ruling).slice(0, MAX_QUESTIONS);
  return disputes.map((dispute) => {
    if (!open.includes(dispute)) return dispute;
    const { positions } = dispute;
    const answer = run.choose({
      id: `conflict-${open.indexOf(dispute) + 1}`,
      show: [
        `The agents disagree on ${placeOf(dispute)}:`,
        ...positions.map((each) => `- ${describePosition(each)}`),
      ].join('\n'),
      question: 'Which advice should the review give?',
      options: {
        ...Object.fromEntries(positions.map(([{ advice }]) => [advice, `advise to ${advice} it`])),
        both: 'leave it undecided',
      },
    });
    const winner = positions.find(([{ advice }]) => advice === answer);
    return winner ? { positions, ruling: { winner, because: 'you chose' } } : dispute;
  });
}
