import * as z from 'zod';
import { readStored } from '../../../repo/stored.js';
import { fallBack } from '../../../run/mcp.js';
import type { Run } from '../../../run/run.js';
import { JIRA_PROJECT_FILE, remoteRepository } from '../../../scan/trackers.js';
import { queryTracker, trackerText, type ValueOrError } from './calls.js';
import { githubProjectSchema, githubTracker, probeGithub } from './github.js';
import { jiraProjectSchema, jiraTracker } from './jira.js';
import { CHOSE_LOCAL, LOCAL, probeJira, resolveJiraProject, siteSchema } from './jira-project.js';
import { findTrackerTools, type GithubTools, type JiraTools } from './tools.js';
import type { Tracker } from './tracker.js';

const NO_REMOTE = 'the project has no GitHub remote';
const PROBE = { number: 0, name: 'looking for a tracker' };
const RESOLVE = { number: 1, name: 'finding the project' };

/** Finds the tracker and its project, as phases 0 and 1. Where there is none, the user is told why and the ticket stays local. */
export async function connectTracker(run: Run): Promise<Tracker | undefined> {
  const choice = await run.phase({ ...PROBE, output: z.enum(['jira', 'github', 'local', 'none']) }, () =>
    chooseTracker(run),
  );
  const { jira, github } = findTrackerTools(run);
  if (choice === 'jira' && jira) return connectJira(run, jira);
  if (choice === 'github' && github) return connectGithub(run, github);
  const absent = github
    ? NO_REMOTE
    : 'no Jira or GitHub MCP server that can file is connected and signed in (see /mcp)';
  return stayLocal(run, choice === 'local' ? CHOSE_LOCAL : absent);
}

function stayLocal(run: Run, cause: string): undefined {
  fallBack(run, cause, 'the ticket is saved as a local draft');
}

function orFallBack<T>(run: Run, { value, error }: ValueOrError<T>): T | null {
  if (error !== undefined) stayLocal(run, error);
  return value ?? null;
}

function chooseTracker(run: Run) {
  const { jira, github } = findTrackerTools(run);
  const remote = github && remoteRepository(run.repo);
  if (!remote) return jira ? 'jira' : 'none';
  if (jira && readStored(run.repo.root, JIRA_PROJECT_FILE) !== null) return 'jira';
  if (!jira && remote.isGithub) return 'github';
  const condition = remote.isGithub ? '' : `, if your GitHub MCP server is connected to ${remote.host}`;
  const options = {
    ...(jira && { jira: 'Jira' }),
    github: `GitHub Issues of ${remote.owner}/${remote.name}${condition}`,
    ...LOCAL,
  };
  const question = 'Where should the ticket go?';
  return run.choose({ id: 'tracker', show: '', question, options }) as keyof typeof options;
}

async function connectJira(run: Run, tools: JiraTools): Promise<Tracker | undefined> {
  const sites = await run.once('sites', z.array(siteSchema).nullable(), () => orFallBack(run, probeJira(run, tools)));
  if (!sites) return undefined;
  const project = await run.phase({ ...RESOLVE, output: jiraProjectSchema.nullable() }, async () =>
    orFallBack(run, await resolveJiraProject(run, tools, sites)),
  );
  return project ? jiraTracker(tools, project) : undefined;
}

async function connectGithub(run: Run, tools: GithubTools): Promise<Tracker | undefined> {
  const remote = remoteRepository(run.repo);
  if (!remote) return stayLocal(run, NO_REMOTE);
  const { host, owner, name: repo } = remote;
  const { error } = queryTracker(run, 'github-probe', {
    calls: [probeGithub(tools, owner, repo)],
    form: '{"ok": true}',
    schema: z.object({ ok: z.literal(true) }),
  });
  if (error) return stayLocal(run, `GitHub did not answer for ${owner}/${repo} (${error}); /mcp signs you in`);
  const project = await run.phase({ ...RESOLVE, output: githubProjectSchema }, () => {
    // Only organisations have issue types, so an error here means that there are none.
    const form = '{"types": ["its name"]}';
    const schema = z.object({ types: z.array(trackerText) });
    const listed = tools.types
      ? queryTracker(run, 'github-types', { calls: [{ tool: tools.types, input: { owner } }], form, schema })
      : undefined;
    return { host, owner, repo, types: listed?.value?.types ?? [] };
  });
  return githubTracker(tools, project);
}
