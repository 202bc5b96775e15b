import * as z from 'zod';
import { roleSchema } from '../../claims/draft.js';
import { REPORTS_FOLDER } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { listStored } from '../../repo/stored.js';
import { consultable } from '../../run/consult.js';
import { offerLessons } from '../../run/lessons.js';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow, Run } from '../../run/run.js';
import { applyChanges } from '../../store/apply.js';
import { requireWritable } from '../../store/writable.js';
import { pathsNamed, routeFiles } from '../../team/route/by-files.js';
import { routeText } from '../../team/route/by-text.js';
import { redact } from '../../text/secrets.js';
import { describeCitation, type Investigation, renderReport, reportPath } from './report.js';
import { readSymptom } from './symptom.js';
import { diagnosisTask, opinionTask } from './tasks.js';

const MAX_AT_ONCE = 3;
const MAX_WAVES = 3;

const waveSchema = z.array(z.object({ name: z.string(), role: roleSchema, reason: z.string() }));

export const debug: Flow = {
  resumable: true,
  async play(run) {
    const { repo } = run;
    if (run.words === '')
      return `Say what goes wrong: /${PLUGIN}:debug takes a symptom, a stack trace or a ticket key.`;
    requireWritable(repo.root, REPORTS_FOLDER);
    const symptom = readSymptom(run);
    if (symptom === undefined) return `The ticket could not be read. Paste its text after /${PLUGIN}:debug instead.`;
    const consulted = await consultTeam(run, symptom);
    const alone = consultable(repo).length === 0 ? 'the project has no agents' : 'no agent fits the symptom';
    if (consulted.length === 0) run.tell(`Working alone, as ${alone}.`);
    const diagnosis = await run.think(diagnosisTask(repo, symptom, consulted));
    if (!diagnosis) {
      const findings = consulted.map(({ name, found }) => `- ${name}: ${found}`);
      const notice =
        'No usable diagnosis came, so no report was saved. Try again, with more of the symptom if you have it.';
      return redact([notice, ...findings].join('\n'), repo.root);
    }
    const file = await run.once('report', z.string(), () => save(repo, { symptom, consulted, alone, diagnosis }));
    const { title, cause, confidence, evidence, fixes } = diagnosis;
    const summary = [
      `**${title}** (confidence ${confidence})`,
      cause,
      evidence.map((citation) => `- ${describeCitation(citation)}`).join('\n'),
      `Proper fix: ${fixes.proper}`,
      `No code was changed. The whole report is ${file}, and /${PLUGIN}:ticket files it.`,
      confidence === 'low' ? '' : offerLessons(repo, [diagnosis.lesson]),
    ];
    return redact(summary.filter(Boolean).join('\n\n'), repo.root);
  },
};

/** Consults agents in waves. The first has those that fit the symptom, and each later one those whose files the last wave named. */
async function consultTeam(run: Run, symptom: string): Promise<Investigation['consulted']> {
  const { repo } = run;
  const consulted: Investigation['consulted'] = [];
  let leads: string[] = [];
  for (let number = 1; number <= MAX_WAVES; number++) {
    const wave = await run.once(`wave-${number}`, waveSchema, async () => {
      const members = consultable(repo).filter(
        ({ name, role }) => role !== 'reviewer' && !consulted.some((each) => each.name === name),
      );
      const matches =
        number === 1
          ? await routeText(repo, members, symptom)
          : routeFiles(repo, members, pathsNamed(repo, leads.join('\n')));
      const lead = number === 1 ? '' : 'the trail led on, and ';
      return matches
        .slice(0, MAX_AT_ONCE)
        .map(({ member: { name, role }, reason }) => ({ name, role, reason: lead + reason }));
    });
    if (wave.length === 0) break;
    run.tell(`Consulting ${wave.map(({ name }) => name).join(' and ')}.`);
    const opinions = await run.each(wave, (consultant) =>
      run.think(opinionTask(`consult-${number}-${wave.indexOf(consultant) + 1}`, repo, consultant, symptom, consulted)),
    );
    for (const [index, { name, reason }] of wave.entries()) {
      const { found = 'It gave no usable reply.', evidence = [] } = opinions[index] ?? {};
      consulted.push({ name, reason, found, evidence });
    }
    leads = opinions.flatMap((opinion) => opinion?.leadsTo ?? []);
  }
  return consulted;
}

async function save({ root }: Repo, investigation: Investigation): Promise<string> {
  const taken = new Set(listStored(root, REPORTS_FOLDER).map((path) => path.toLowerCase()));
  const path = reportPath(new Date(), (candidate) => taken.has(candidate));
  await applyChanges(root, [{ path, before: null, after: redact(renderReport(investigation), root) }], 'debug');
  return path;
}
