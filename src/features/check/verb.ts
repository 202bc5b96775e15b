import { CannotRun } from '../../errors.js';
import { forkPoint } from '../../repo/git-queries.js';
import { Repo } from '../../repo/repo.js';
import { repositoryPath } from '../../repo/repository-path.js';
import { resolveCommit } from '../../repo/revision.js';
import { subjectOf } from '../../team/findings/finding.js';
import { findFindings, RULES } from '../../team/findings/index.js';
import { lintedCounts } from '../../team/findings/lint.js';
import { readTeam } from '../../team/read-team.js';
import { teamClaims } from '../../team/team-claims.js';
import { asText, summaryLine } from '../../terminal/findings.js';
import type { Verb } from '../../terminal/verb.js';
import { asAnnotations } from './github.js';
import { asSarif } from './sarif.js';
import { teamsBelow, uncheckedClaims } from './unchecked.js';

const FORMATS = ['text', 'json', 'sarif', 'github'];

/** The project where the branch left `ref`. A shallow clone may not show that point; `ref` itself then stands in. */
function baseAt(repo: Repo, ref: string): Repo | undefined {
  if (repo.whyNoGit) throw new CannotRun(`--since needs git, and ${repo.whyNoGit}.`, 'Or leave --since out.');
  const hash = resolveCommit(repo.root, ref);
  // Before the first commit, which a pre-commit hook also checks, everything is new.
  if (hash === undefined && ref === 'HEAD') return undefined;
  const base = hash === undefined ? undefined : repo.at(forkPoint(repo, hash) ?? hash);
  if (base) return base;
  throw new CannotRun(
    `--since: this clone has no commit "${ref}".`,
    'Check the name, or fetch it first, as in `git fetch --depth=1 origin main`.',
  );
}

const check: Verb = async (invocation) => {
  const { root, options } = invocation;
  const format = String(options.format ?? (options.json ? 'json' : 'text'));
  if (!FORMATS.includes(format))
    throw new CannotRun(`There is no format "${format}".`, `Use one of ${FORMATS.join(', ')}.`);
  if (options.json && format !== 'json')
    throw new CannotRun(`--json contradicts --format ${format}.`, 'Give one of them.');
  if (options.fix && options.since !== undefined)
    throw new CannotRun('--fix repairs the whole project, so it does not go with --since.', 'Give one of them.');
  const fixed = options.fix ? await (await import('./fix.js')).fix(invocation) : undefined;
  // The team is read while git lists the files.
  const [repo, team] = await Promise.all([Repo.open(root), Promise.resolve(root).then(readTeam)]);
  const base = typeof options.since === 'string' ? baseAt(repo, options.since) : undefined;
  const subject = { ...subjectOf(repo, team), base };
  const findings = findFindings(subject);

  const present = subject.agents.filter((agent) => agent.state === 'present');
  const claims = teamClaims(subject);
  const { unchecked, unknown } = uncheckedClaims(repo, claims);
  const checked = { agents: present.length, claims: claims.length - unchecked.length, ...lintedCounts(subject) };
  const coverage = { checked, unknown, unchecked, otherTeams: teamsBelow(repo) };
  const json = { findings, ...coverage, ...(fixed && { written: fixed.written, notes: fixed.notes }) };
  // Code scanning and annotations want paths from the top of the repository, and follow no link.
  const fromTop = () => findings.map((finding) => ({ ...finding, file: repositoryPath(repo, finding.file) }));
  const render = () => {
    if (format === 'text') return (fixed ? `${fixed.text}\n\n` : '') + asText(findings, coverage);
    if (format === 'github') return [...asAnnotations(fromTop()), summaryLine(findings, coverage)].join('\n');
    return JSON.stringify(format === 'sarif' ? asSarif(fromTop(), RULES) : json, null, 2);
  };
  return { json, text: render(), failed: !options.exitZero && findings.some(({ severity }) => severity === 'error') };
};

export default check;
