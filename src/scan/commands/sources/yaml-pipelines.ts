import { listOf, readData, stringsOf, tableOf } from '../data.js';
import type { Sighting, Source } from '../source.js';
import { ASIDE, linesOf, serviceNames, variablesOf } from './ci-values.js';

/** GitLab, CircleCI, Azure, Travis, Bitbucket, Buildkite, Drone and Woodpecker nest the same few keys in different ways. */
const FILES =
  /^(\.(gitlab-ci|travis|drone|woodpecker|cirrus)|azure-pipelines[\w-]*|bitbucket-pipelines|\.circleci\/config|\.(gitlab\/ci|buildkite|woodpecker|azure-pipelines)\/[^/]+)\.ya?ml$/;
const SHELL_KEYS = ['script', 'run', 'command', 'commands', 'bash', 'test_script'];
const MAX_DEPTH = 10;

type Context = Omit<Sighting, 'shell'>;

function walk(node: unknown, outer: Context, depth: number): Sighting[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(node)) return node.flatMap((item) => walk(item, outer, depth + 1));
  const table = tableOf(node);
  // CircleCI's first image runs the steps, and the others serve it.
  const services = serviceNames([...listOf(table.services), ...listOf(table.docker).slice(1)]);
  const context: Context = {
    ...outer,
    cwd: stringsOf(table.workingDirectory ?? table.working_directory).find((path) => !/^[~/]/.test(path)) ?? outer.cwd,
    env: { ...outer.env, ...(depth > 0 && variablesOf(table.variables ?? table.environment ?? table.env)) },
    services: services.length > 0 ? services : (outer.services ?? []),
  };
  return Object.entries(table).flatMap(([key, value]) => {
    const shell = SHELL_KEYS.includes(key) && linesOf(value);
    return shell
      ? { ...context, shell }
      : walk(value, { ...context, isAside: context.isAside || ASIDE.test(key) }, depth + 1);
  });
}

export const yamlPipelines: Source = (repo) =>
  repo.files
    .filter((file) => file.endsWith('ml') && FILES.test(file))
    .flatMap((file) => walk(readData(repo, file), { file, cwd: '.', origin: 'ci' }, 0));
