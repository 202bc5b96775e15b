import * as z from 'zod';
import { isUnder } from '../../repo/paths.js';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow, Run } from '../../run/run.js';
import { applyChanges } from '../../store/apply.js';
import { requireWritable } from '../../store/writable.js';
import { composeTicket, fixPlanSchema, wordingSchema } from './compose.js';
import { DRAFTS_FOLDER, findDraft, planDraft, readDraft } from './draft-file.js';
import { describeFiling, fileDraft, STILL_UNKNOWN } from './filing.js';
import { type LoadedReport, loadedReportSchema, loadReport } from './load-report.js';
import { planTask, wordingTask } from './tasks.js';
import { connectTracker } from './trackers/connect.js';
import { askAboutDuplicates, intentSchema } from './trackers/duplicates.js';
import { type Filing, filingFile, filingSchema, filingsOf } from './trackers/filings.js';
import { confirmFiling, sendResultSchema } from './trackers/send.js';
import type { Tracker } from './trackers/tracker.js';

const CHECK = { number: 2, name: 'checking the report', output: z.null() };
const SEARCH = { number: 3, name: 'searching for duplicates', output: intentSchema };
const PLAN = { number: 4, name: 'planning the fix', output: fixPlanSchema.nullable() };
const WRITE = { number: 5, name: 'writing the ticket', output: wordingSchema.nullable() };
const DELIVER = { number: 6, name: 'saving the draft', output: z.string() };

export const ticket: Flow = {
  // Only the tasks are resumed, so that a new run shows the ticket and asks again before it files.
  resumable: 'tasks',
  async play(run) {
    const { repo } = run;
    // The report is read ahead of its phase, so that a bad one costs no call and no question.
    const report = await run.once('report', z.union([loadedReportSchema, z.object({ fault: z.string() })]), () =>
      loadReport(repo, run.words.replace(/^@?["']?|["']$/g, '')),
    );
    if ('fault' in report) return `${report.fault}\n\nNothing was filed or written.`;
    const earlier = await run.once('earlier', z.array(filingSchema), () => filingsOf(repo.root, report));
    const filed = earlier.find((filing) => filing.isDone && filing.report.id === report.id);
    if (filed) return sentBefore(report, filed);
    requireWritable(repo.root, DRAFTS_FOLDER);

    const tracker = await connectTracker(run);
    await run.phase(CHECK, () => {
      run.tell(`The report is ${report.file}: ${report.title}`);
      for (const warning of report.warnings) run.tell(warning);
      return null;
    });
    if (!tracker) return keepLocally(run, await draftTicket(run, report), earlier);

    const done: Filing[] = [];
    for (const [index, filing] of earlier.entries()) {
      const id = `earlier-${index + 1}`;
      const result = filing.isDone
        ? { kind: 'done' as const, filing }
        : await run.once(id, sendResultSchema, () => confirmFiling(run, tracker, id, filing));
      if (result.kind === 'unknown') return STILL_UNKNOWN;
      if (result.kind === 'done' && filing.report.id === report.id) return sentBefore(report, result.filing);
      if (result.kind === 'done') done.push(result.filing);
    }
    const intent = await run.phase(SEARCH, () =>
      askAboutDuplicates(run, tracker, report.title, issuesOf(done, tracker)),
    );
    if (intent.action === 'stop') return 'Stopped. Nothing was filed.';
    return fileDraft(run, tracker, intent, report, await draftTicket(run, report, tracker));
  },
};

const sentBefore = (report: LoadedReport, filing: Filing): string =>
  `${report.file} was sent before, so nothing is sent now. ${describeFiling(filing)}\n\nTo send it once more, delete ${filingFile(report.id)}.`;

const issuesOf = (filings: Filing[], tracker: Tracker) =>
  filings.flatMap(({ issue, summary, tracker: name }) =>
    issue && name === tracker.name
      ? [{ ...issue, title: summary, status: 'from an earlier version of this report' }]
      : [],
  );

/** Phases 4 and 5, and the saving that opens phase 6. Gives the draft's path. */
async function draftTicket(run: Run, report: LoadedReport, tracker?: Tracker): Promise<string> {
  const { repo } = run;
  const existing = await run.once('existing-draft', z.string().nullable(), () =>
    isUnder(report.file, DRAFTS_FOLDER)
      ? report.file
      : (findDraft(repo.root, report, composeTicket(report, repo.root)) ?? null),
  );
  if (existing) {
    run.tell(`Starting from the draft ${existing}. Delete it to have a new one written.`);
    return existing;
  }
  const plan = await run.phase(PLAN, async () => (await run.think(planTask(repo, report))) ?? null);
  if (!plan) run.tell("No usable plan came, so the ticket keeps the report's solutions.");
  const wording = await run.phase(
    WRITE,
    async () => (await run.think(wordingTask(repo, report, plan, tracker?.types ?? []))) ?? null,
  );
  if (!wording) run.tell("No usable wording came, so the ticket keeps the report's words.");
  return run.phase(DELIVER, async () => {
    const change = planDraft(repo.root, composeTicket(report, repo.root, plan, wording), report);
    await applyChanges(repo.root, [change], 'ticket');
    return change.path;
  });
}

function keepLocally(run: Run, draft: string, earlier: Filing[]): string {
  const { summary } = readDraft(run.repo.root, draft);
  return [
    `**${summary}**`,
    `Nothing was filed. The draft is ${draft}. Paste it into your tracker, or connect one and type /${PLUGIN}:ticket again to file it.`,
    ...earlier.map(
      ({ isDone, tracker }) =>
        `An earlier run ${isDone ? 'sent' : 'may have sent'} a version of this report to ${tracker}, so look there first.`,
    ),
  ].join('\n\n');
}
