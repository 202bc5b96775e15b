import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { CannotRun } from '../../errors.js';
import { scan } from '../../evidence/scan.js';
import { normalisePath } from '../../repo/paths.js';
import { Repo } from '../../repo/repo.js';
import { recover } from '../../store/recover.js';
import { draftedFromEvidence, planDelivery } from '../../team/delivery.js';
import { overlapWarnings, proposeFromEvidence } from '../../team/evidence-team.js';
import { readTeam } from '../../team/read-team.js';
import { describeAgents, nextSteps } from '../../team/summary.js';
import { writeWithConsent } from '../confirm.js';
import type { Verb } from '../verb.js';

/** A folder is taken from the current folder, as a shell completes it, and otherwise from the project's root. */
function projectFolder(repo: Repo, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const folder = [realpathSync('.'), repo.root]
    .map((base) => normalisePath(relative(repo.root, resolve(base, given))))
    .find((path) => path !== undefined && repo.hasFolder(path));
  if (folder === undefined) {
    throw new CannotRun(
      `${given} is not a folder with files in this project.`,
      'Name a package or folder, or none for the whole.',
    );
  }
  return folder === '.' ? undefined : folder;
}

const generate: Verb = async (invocation) => {
  if (!invocation.options.dryRun) await recover(invocation.root);
  const repo = await Repo.open(invocation.root);
  const folder = projectFolder(repo, invocation.args[0]);
  const evidence = await scan(repo);
  const team = readTeam(repo.root);
  const { proposals, blocked } = proposeFromEvidence(repo, team, evidence, folder);
  const drafted = proposals.map((proposal) => draftedFromEvidence(evidence, proposal));
  const { changes, reports } = planDelivery(repo, team, drafted, { facts: () => evidence.facts, sources: [] });
  const warnings = [...evidence.notices, ...blocked, ...overlapWarnings(team, proposals)];
  const { written, text } = await writeWithConsent(invocation, changes, 'generate');

  const nothingNew =
    team.records.length > 0 || blocked.length > 0
      ? 'No agent to add.'
      : 'No team needed: the scan found too little that a newcomer would get wrong. In Claude Code, /agent-team-creator:generate also reads the code.';
  const paragraphs = [
    changes.length > 0 ? text : nothingNew,
    describeAgents(reports),
    warnings.map((warning) => `Note: ${warning}`).join('\n'),
    written.length > 0 ? nextSteps(repo, reports) : '',
  ];
  return { json: { written, agents: reports, warnings }, text: paragraphs.filter(Boolean).join('\n\n') };
};

export default generate;
