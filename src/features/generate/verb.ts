import { relative, resolve } from 'node:path';
import { CannotRun } from '../../errors.js';
import { PlannedFiles } from '../../plan/planned-files.js';
import { isShallow, loadHistory } from '../../repo/history.js';
import { normalisePath } from '../../repo/paths.js';
import { Repo } from '../../repo/repo.js';
import { currentFolder } from '../../repo/root.js';
import { withCommandsFor } from '../../scan/commands/folder-commands.js';
import { recover } from '../../store/recover.js';
import { draftedFromFacts, planNewAgents } from '../../team/create/plan-agents.js';
import { describeAgents, nextSteps } from '../../team/create/summary.js';
import { overlapWarnings, proposeMinedAgents } from '../../team/mined/proposals.js';
import { readTeam } from '../../team/read-team.js';
import { followScope } from '../../team/repair/follow-scope.js';
import { planRepairs, scannedOnce } from '../../team/repair/repair-team.js';
import { coverageOf, describeCoverage } from '../../team/route/coverage.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import type { Verb } from '../../terminal/verb.js';
import { whatIsLeft } from '../../terminal/what-is-left.js';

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
  if (!invocation.options.dryRun) await recover(invocation.root);
  const repo = await Repo.open(invocation.root);
  const folder = projectFolder(repo, invocation.args[0]);
  const scan = withCommandsFor(repo, await scannedOnce(repo), folder);
  const team = readTeam(repo.root);
  const repairs = await planRepairs(repo, team);
  // An agent whose folder was renamed still covers it, also when the agent was deleted.
  const records = team.records.map((record) => ({ ...record, scope: followScope(repo, record).scope }));
  // Areas are drawn from history, so a clone without it would divide the same project differently.
  const isSettled = records.length > 0 && folder === undefined && isShallow(repo);
  const { proposals, blocked } = isSettled
    ? { proposals: [], blocked: [] }
    : proposeMinedAgents(repo, { ...team, records }, scan, folder);
  const drafted = proposals.map((proposal) => draftedFromFacts(scan, proposal));
  const { changes: additions, reports } = planNewAgents(repo, team, drafted, {
    facts: () => scan.facts,
    sources: [],
  });
  const warnings = [...scan.notices, ...blocked, ...overlapWarnings(team, proposals)];
  const coverage =
    additions.length > 0 ? coverageOf([...records, ...proposals], (await loadHistory(repo)).commits) : undefined;
  // Both plans may bring the committed guard.
  const { changes } = new PlannedFiles(repo.root, [...repairs.changes, ...additions]);
  const { written, text } = await writeWithConsent(
    invocation,
    changes,
    'generate',
    repairs.changes.length > 0 ? repairs.notes : [],
  );
  const {
    findings = [],
    paragraphs: left = [],
    failed,
  } = team.records.length + team.broken.length > 0 ? whatIsLeft(repo, invocation, repairs) : {};

  const nothingNew =
    team.records.length > 0 || blocked.length > 0
      ? 'No agent to add.'
      : 'No team needed: the scan found too little that a newcomer would get wrong. In Claude Code, /agent-team-creator:generate also reads the code.';
  const paragraphs = [
    changes.length > 0 ? text : nothingNew,
    describeAgents(reports),
    coverage && describeCoverage(coverage),
    warnings.map((warning) => `Note: ${warning}`).join('\n'),
    written.length > 0 && additions.length > 0 ? nextSteps(repo, reports) : '',
    ...left,
  ];
  return {
    json: { written, agents: reports, coverage: coverage ?? null, warnings, findings },
    text: paragraphs.filter(Boolean).join('\n\n'),
    failed,
  };
};

export default generate;
