import * as z from 'zod';
import type { Material, RosterRequest } from '../../drafting/briefs/overview.js';
import { draftAgent, remarksFor } from '../../drafting/draft-agent.js';
import { gatherMaterial } from '../../drafting/material.js';
import { agreeOnRoster } from '../../drafting/roster-choice.js';
import { rosterSchema } from '../../drafting/roster-task.js';
import { writeAgents } from '../../drafting/write-agents.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../../repo/layout.js';
import { normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { saveDropped } from '../../run/closing.js';
import type { Flow, Run } from '../../run/run.js';
import { withCommandsFor } from '../../scan/commands/folder-commands.js';
import { sourceFiles } from '../../scan/own-code.js';
import { requireWritable } from '../../store/writable.js';
import { type AgentReport, draftedSchema } from '../../team/create/plan-agents.js';
import { describeAgents, nextSteps } from '../../team/create/summary.js';
import { teamSizeLimit } from '../../team/mined/proposals.js';
import { readTeam } from '../../team/read-team.js';
import { counted } from '../../text/wording.js';

const VALIDATE = {
  number: 3,
  name: 'checking that there is enough to work with',
  output: z.object({ most: z.int().min(1), folder: z.string().optional(), wishes: z.array(z.string()) }),
};
const REASON = { number: 4, name: 'planning the roster', output: rosterSchema.nullable() };
const DRAFT = { number: 5, name: 'drafting the agents and testing their claims', output: z.array(draftedSchema) };

/** On a project that has a team, the command with no words is a refresh, so this is given that flow. */
export const generate = (refresh: Flow): Flow => ({
  resumable: true,
  changesTeam: true,
  async play(run) {
    const { repo } = run;
    if (sourceFiles(repo).length === 0 && repo.files.length < 10) {
      return 'No team needed: this folder has no source files to learn from. Start Claude Code in a project and try again.';
    }
    const hasTeam = await run.once('has-team', z.boolean(), () => {
      const { records, broken } = readTeam(repo.root);
      return records.length + broken.length > 0;
    });
    if (hasTeam && run.words === '') {
      run.tell('This project has a team, so it is refreshed. To add agents, give a folder or a focus.');
      return refresh.play(run);
    }
    const gathered = await gatherMaterial(run);
    const request = await run.phase(VALIDATE, () => validate(gathered, run.words));
    const material = { ...gathered, scan: withCommandsFor(repo, gathered.scan, request.folder) };
    const roster = await run.phase(
      REASON,
      async () => (await agreeOnRoster(run, material, readTeam(repo.root), request)) ?? null,
    );
    if (!roster) return 'Cancelled. Nothing was written.';
    if (roster.agents.length === 0)
      return `No agent would earn its tokens here, so nothing was written. ${roster.note}`.trim();
    const drafted = await run.phase(DRAFT, () =>
      run.each(roster.agents, (proposal) =>
        draftAgent(run, material, proposal, remarksFor(proposal, roster.agents, request.folder ? '' : run.words)),
      ),
    );
    return summarise(run, await writeAgents(run, material, drafted, 'generate'));
  },
});

function validate({ repo, scan }: Material, words: string): RosterRequest {
  for (const folder of [AGENTS_FOLDER, RECORDS_FOLDER]) requireWritable(repo.root, folder);
  const folder = folderNamed(repo, words);
  const wishes =
    words === '' || folder ? [] : [`The user's focus, as a JSON string: ${JSON.stringify(words.slice(0, 2000))}`];
  return { most: teamSizeLimit(repo, scan), folder: folder === '.' ? undefined : folder, wishes };
}

/** The words are a folder if they name one, with or without quotes or the host's `@`. Otherwise they are a focus. */
function folderNamed(repo: Repo, words: string): string | undefined {
  const path = words === '' ? undefined : normalisePath(words.replace(/^@?["']?|["']$/g, ''));
  return path !== undefined && repo.hasFolder(path) ? path : undefined;
}

function summarise(run: Run, reports: AgentReport[]): string {
  const written = reports.filter(({ file }) => file !== null).length;
  const paragraphs = [
    written === 0 ? 'Nothing was written.' : `Wrote ${counted(written, 'agent')}:`,
    describeAgents(reports),
    ...saveDropped(run, reports),
  ];
  return [...paragraphs, ...(written > 0 ? [nextSteps(run.repo, reports)] : [])].join('\n\n');
}
