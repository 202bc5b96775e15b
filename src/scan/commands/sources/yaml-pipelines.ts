import { listAt, readData, tableAt, textsAt } from '../../data-files.js';
import type { ShellSnippet, SnippetFinder } from '../snippet.js';
import { isOccasional, SPECIAL_JOB, scriptText, serviceNames, variablesOf } from './ci-values.js';

/** GitLab, CircleCI, Azure, Travis, Bitbucket, Buildkite, Drone and Woodpecker nest the same few keys in different ways. */
const FILES =
  /^(\.(gitlab-ci|travis|drone|woodpecker|cirrus)|azure-pipelines[\w-]*|bitbucket-pipelines|\.circleci\/config|\.(gitlab\/ci|buildkite|woodpecker|azure-pipelines)\/[^/]+)\.ya?ml$/;
const SHELL_KEYS = ['script', 'run', 'command', 'commands', 'bash', 'test_script'];
const CONDITION_KEYS = ['when', 'only', 'rules', 'if', 'condition', 'only_if'];
const MAX_DEPTH = 10;

type PipelineContext = Omit<ShellSnippet, 'shell'>;

function snippetsUnder(node: unknown, outer: PipelineContext, depth: number): ShellSnippet[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(node)) return node.flatMap((item) => snippetsUnder(item, outer, depth + 1));
  const table = tableAt(node);
  // CircleCI's first image runs the steps, and the others serve it.
  const services = serviceNames([...listAt(table.services), ...listAt(table.docker).slice(1)]);
  const context: PipelineContext = {
    ...outer,
    cwd: textsAt(table.workingDirectory ?? table.working_directory).find((path) => !/^[~/]/.test(path)) ?? outer.cwd,
    env: { ...outer.env, ...(depth > 0 && variablesOf(table.variables ?? table.environment ?? table.env)) },
    services: services.length > 0 ? services : (outer.services ?? []),
    isSpecialPurpose: outer.isSpecialPurpose || isOccasional(CONDITION_KEYS.map((key) => table[key])),
  };
  return Object.entries(table).flatMap(([key, value]) => {
    const shell = SHELL_KEYS.includes(key) && scriptText(value);
    if (shell) return { ...context, shell };
    const isSpecialPurpose = context.isSpecialPurpose || SPECIAL_JOB.test(key);
    return snippetsUnder(value, { ...context, isSpecialPurpose }, depth + 1);
  });
}

export const yamlPipelines: SnippetFinder = (repo) =>
  repo.files
    .filter((file) => file.endsWith('ml') && FILES.test(file))
    .flatMap((file) => snippetsUnder(readData(repo, file), { file, cwd: '.', origin: 'ci' }, 0));
