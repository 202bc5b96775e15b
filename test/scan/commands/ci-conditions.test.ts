import { expect, test } from 'vitest';
import { checkCommand } from '../../../src/scan/commands/check.js';
import { commandFacts } from '../../../src/scan/commands/index.js';
import { project } from '../../support/project.js';

const RUN = 'go test -race ./...';
const github = ({ on = 'push', job, step }) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    on,
    jobs: { check: { if: job, steps: [{ if: step, run: RUN }, { run: 'git push' }] } },
  }),
});
const gitlab = (conditions) => ({ '.gitlab-ci.yml': JSON.stringify({ check: { script: [RUN], ...conditions } }) });
const open = (files) => project({ 'go.mod': 'module shop\n', 'cart_test.go': '', ...files }, { git: false }).open();

test.for([
  ['in a scheduled step', github({ step: "github.event_name == 'schedule'" })],
  ['in one cell of a matrix', github({ step: "matrix.os == 'macos-latest'" })],
  ['in a job that is started by hand', github({ job: "github.event_name == 'workflow_dispatch'" })],
  ['for a label', github({ job: "contains(github.event.pull_request.labels.*.name, 'slow')" })],
  ['in a scheduled workflow', github({ on: { schedule: [{ cron: '0 0 * * *' }] } })],
  ['for a tag', github({ on: { push: { tags: ['v*'] } } })],
  ['in a manual GitLab job', gitlab({ when: 'manual' })],
  ['in a scheduled GitLab job', gitlab({ rules: [{ if: '$CI_PIPELINE_SOURCE == "schedule"' }] })],
])('a command that runs only %s is not stated, and its stored anchor does not fail', async ([, files]) => {
  const repo = await open(files);
  expect(commandFacts(repo)).toEqual([]);
  expect(checkCommand(repo, RUN).status).toBe('holds');
});

test.for([
  ['whatever failed before it', github({ step: '!cancelled()' })],
  ['for pull requests', github({ step: "github.event_name == 'pull_request'" })],
  ['for changes to its files', github({ job: "needs.changes.outputs.go == 'true'" })],
  ['except on a schedule', github({ job: "github.event_name != 'schedule'" })],
  ['on a schedule too', github({ on: ['pull_request', 'schedule'] })],
  ['for branches and tags', github({ on: { push: { branches: ['main'], tags: ['v*'] } } })],
  ['for merge requests and schedules', gitlab({ only: ['merge_requests', 'schedules'] })],
])('a command that runs %s is stated', async ([, files]) => {
  expect(commandFacts(await open(files)).map(({ text }) => text)).toEqual([`For tests, CI runs \`${RUN}\`.`]);
});
