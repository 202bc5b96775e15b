import { relative, resolve } from 'node:path';
import { CannotRun } from '../../errors.js';
import { normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { currentFolder } from '../../repo/root.js';
import { describeAgents, nextSteps } from '../../team/create/summary.js';
import { describeCoverage } from '../../team/route/coverage.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Verb } from '../../terminal/verb.js';
import { whatIsLeft } from '../../terminal/what-is-left.js';
import { printable } from '../../text/printable.js';
import { planMinedTeam } from './plan.js';

/** A folder is taken from the current folder, as a shell completes it, and otherwise from the project's root. */
function projectFolder(repo: Repo, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const folder = [currentFolder(), repo.root]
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
  const { repo, team } = await openForWriting(invocation);
  const planned = await planMinedTeam(repo, team, projectFolder(repo, invocation.args[0]));
  const { plan, hasRepairs, hasNewAgents, isBlocked, reports, warnings, coverage } = planned;
  const { changes } = plan;
  const { written, text } = await writeWithConsent(invocation, changes, 'generate', hasRepairs ? plan.notes : []);
  const hadTeam = team.records.length + team.broken.length > 0;
  const { findings = [], paragraphs: left = [], failed } = hadTeam ? whatIsLeft(repo, invocation, plan) : {};

  const nothingNew =
    team.records.length > 0 || isBlocked
      ? 'No agent to add.'
      : 'No team needed: the scan found too little that a newcomer would get wrong. In Claude Code, /agent-team-creator:generate also reads the code.';
  const paragraphs = [
    changes.length > 0 ? text : nothingNew,
    describeAgents(reports),
    coverage && describeCoverage(coverage),
    warnings.map((warning) => `Note: ${warning}`).join('\n'),
    written.length > 0 && hasNewAgents ? nextSteps(repo, reports) : '',
    hasRepairs ? '' : plan.notes.map(printable).join('\n'),
    ...left,
  ];
  return {
    json: { written, agents: reports, coverage: coverage ?? null, warnings, findings },
    text: paragraphs.filter(Boolean).join('\n\n'),
    failed,
  };
};

export default generate;
