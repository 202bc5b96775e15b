import { nameOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { at, entriesAt, listAt, readData, tableAt, textsAt } from '../../data-files.js';
import { fileIn } from '../../find-files.js';
import type { ShellSnippet, SnippetFinder } from '../snippet.js';
import { isOccasional, SPECIAL_JOB, serviceNames, variablesOf } from './ci-values.js';

const MAX_WORKFLOWS = 24;
const MAX_ACTION_DEPTH = 2;

/** Actions that stand for a command. */
const ACTIONS: [uses: RegExp, shell: string][] = [
  [/^golangci\/golangci-lint-action/, 'golangci-lint run'],
  [/^pre-commit\/action/, 'pre-commit run --all-files'],
];

/** A step with any other condition may not run for an ordinary change. */
const FOR_EVERY_CHANGE =
  /^(\$\{\{)?\s*(always\(\)|success\(\)( \|\| failure\(\))?|! ?cancelled\(\)|github\.event_name == 'pull_request')\s*(\}\})?$/;
const CHECKS_CHANGES = /\b(push|pull_request|pull_request_target|merge_group|workflow_call)\b/;

interface WorkflowContext extends Pick<ShellSnippet, 'file' | 'cwd' | 'env' | 'services' | 'isSpecialPurpose'> {
  values: Record<string, unknown>;
  depth: number;
}

/** One cell of a matrix: the first value of each axis, which is as a rule the plainest. */
function firstCell(matrix: unknown): Record<string, unknown> {
  const { include, exclude: _, ...axes } = tableAt(matrix);
  const firsts = Object.entries(axes).map(([name, values]) => [name, listAt(values)[0]]);
  return firsts.length > 0 ? Object.fromEntries(firsts) : tableAt(listAt(include)[0]);
}

/** Fills in what the workflow itself says. Anything else stays an expression, and its command is dropped later. */
function fill(text: string, values: Record<string, unknown>): string {
  return text.replace(/\$\{\{\s*([\w.-]+)\s*\}\}/g, (whole, path: string) => {
    const value = at(values, ...path.split('.'));
    return typeof value === 'string' ? value : whole;
  });
}

function fromStep(repo: Repo, step: unknown, job: WorkflowContext): ShellSnippet[] {
  const isConditional = textsAt(step, 'if').some((condition) => !FOR_EVERY_CHANGE.test(condition));
  const context = isConditional ? { ...job, isSpecialPurpose: true } : job;
  const { values: outer, depth, ...shared } = context;
  const variables = Object.entries({ ...context.env, ...variablesOf(at(step, 'env')) });
  const env = Object.fromEntries(variables.map(([name, value]) => [name, fill(value, outer)]));
  const values = { ...outer, env: { ...tableAt(outer.env), ...env } };
  const uses = textsAt(step, 'uses').join('');
  const action = uses.startsWith('./') && fileIn(repo, pathFrom('.', uses) ?? '.', ['action.yml', 'action.yaml']);
  if (action && depth < MAX_ACTION_DEPTH) {
    const data = readData(repo, action);
    const defaults = entriesAt(data?.inputs).map(([name, input]) => [name, at(input, 'default')]);
    const given = Object.entries(variablesOf(at(step, 'with'))).map(([name, value]) => [name, fill(value, values)]);
    const inputs = Object.fromEntries([...defaults, ...given]);
    const inner = { ...context, file: action, cwd: '.', env, values: { ...values, inputs }, depth: depth + 1 };
    return listAt(data, 'runs', 'steps').flatMap((innerStep) => fromStep(repo, innerStep, inner));
  }
  const standIn = ACTIONS.find(([name]) => name.test(uses))?.[1];
  const [shell] = standIn ? [[standIn, ...textsAt(step, 'with', 'args')].join(' ')] : textsAt(step, 'run');
  const [cwd = context.cwd] = textsAt(at(step, 'working-directory') ?? at(step, 'with', 'working-directory'));
  return shell ? [{ ...shared, origin: 'ci', shell: fill(shell, values), cwd: fill(cwd, values), env }] : [];
}

/** Whether a workflow's `on` starts it for a change. A push of tags alone is a release. */
function startsOnChanges(on: unknown): boolean {
  const isForTags = (filters: unknown) =>
    at(filters, 'tags') && !at(filters, 'branches') && !at(filters, 'branches-ignore');
  const events = [...textsAt(on), ...entriesAt(on).flatMap(([event, filters]) => (isForTags(filters) ? [] : event))];
  return events.some((event) => CHECKS_CHANGES.test(event));
}

function fromWorkflow(repo: Repo, file: string): ShellSnippet[] {
  const workflow = readData(repo, file);
  return entriesAt(workflow?.jobs).flatMap(([name, job]) => {
    const checkout = listAt(job, 'steps').find((step) => /^actions\/checkout/.test(`${at(step, 'uses')}`));
    // A job that checks out another repository runs that project's commands.
    if (/^[\w-]+\//.test(`${at(checkout, 'with', 'repository')}`)) return [];
    const folders = [job, workflow].flatMap((owner) => textsAt(owner, 'defaults', 'run', 'working-directory'));
    const context: WorkflowContext = {
      file,
      cwd: folders[0] ?? '.',
      env: variablesOf(at(job, 'env')),
      services: entriesAt(job, 'services').map(([key, service]) => serviceNames([service])[0] ?? key),
      isSpecialPurpose:
        SPECIAL_JOB.test(`${nameOf(file)} ${name}`) || !startsOnChanges(workflow?.on) || isOccasional(at(job, 'if')),
      values: { matrix: firstCell(at(job, 'strategy', 'matrix')), env: workflow?.env, github: { workspace: '.' } },
      depth: 0,
    };
    return listAt(job, 'steps').flatMap((step) => fromStep(repo, step, context));
  });
}

/** Workflows that cannot hold an everyday command are not worth parsing. */
const HOUSEKEEPING_WORKFLOW = /release|publish|deploy|stale|label|lock|codeql|issue|triage|scorecard|dependabot/i;

/** https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax */
export const githubActions: SnippetFinder = (repo) =>
  ['.github', '.forgejo', '.gitea']
    .flatMap((host) => repo.filesUnder(`${host}/workflows`))
    .filter(
      (file) =>
        /\.ya?ml$/.test(file) && (!HOUSEKEEPING_WORKFLOW.test(nameOf(file)) || /test|build|\bci\b/.test(nameOf(file))),
    )
    .filter((file) => CHECKS_CHANGES.test(repo.read(file) ?? ''))
    .sort((a, b) => Number(SPECIAL_JOB.test(a)) - Number(SPECIAL_JOB.test(b)))
    .slice(0, MAX_WORKFLOWS)
    .flatMap((file) => fromWorkflow(repo, file));
