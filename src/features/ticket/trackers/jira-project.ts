import * as z from 'zod';
import { CannotRun } from '../../../errors.js';
import { loadHistory } from '../../../repo/history.js';
import { readStored } from '../../../repo/stored.js';
import type { Run } from '../../../run/run.js';
import { JIRA_KEY, JIRA_PROJECT_FILE, jiraProjectKey, rememberedJiraProject } from '../../../scan/trackers.js';
import { applyChanges } from '../../../store/apply.js';
import { queryTracker, trackerText, type ValueOrError } from './calls.js';
import { type JiraProject, listProjects, listTypes } from './jira.js';
import type { JiraTools } from './tools.js';
import { MAX_LISTED, MAX_OFFERED, MAX_TRIES } from './tracker.js';

export const LOCAL = { local: 'write a local draft instead' };
export const CHOSE_LOCAL = 'you chose a local draft';

export const siteSchema = z.object({
  id: z.string().regex(/^[\w.:/-]{1,100}$/),
  url: z.url({ protocol: /^https$/ }).transform((url) => new URL(url).origin),
});

type Site = z.infer<typeof siteSchema>;

const projectsSchema = z.object({ projects: z.array(z.object({ key: z.string(), name: trackerText })) });
const typesSchema = z.object({
  types: z.array(z.object({ id: trackerText, name: trackerText, subtask: z.boolean().default(false) })),
});

export function probeJira(run: Run, tools: JiraTools): ValueOrError<Site[]> {
  const { value, error } = queryTracker(run, 'jira-sites', {
    calls: [{ tool: tools.sites, input: {} }],
    form: '{"sites": [{"id": "its cloudId", "url": "https://..."}]}',
    schema: z.object({ sites: z.array(siteSchema) }),
  });
  if (!value) return { error: `Jira did not answer (${error}); /mcp signs you in` };
  // A site is listed once for each of its products.
  const sites = [...new Map(value.sites.map((site) => [site.id, site])).values()];
  return sites.length > 0 ? { value: sites } : { error: 'your Atlassian account has no site; /mcp signs you in again' };
}

/** The remembered project, or one that the user picks and that is then remembered. */
export async function resolveJiraProject(
  run: Run,
  tools: JiraTools,
  sites: Site[],
): Promise<ValueOrError<JiraProject>> {
  const { root } = run.repo;
  const remembered = rememberedJiraProject(root);
  if (typeof remembered === 'string')
    throw new CannotRun(`${JIRA_PROJECT_FILE} ${remembered}.`, 'Mend it, or delete it to choose a project again.');
  const { value: site, error } = chooseSite(run, sites, remembered?.cloudId);
  if (!site) return { error };
  const project = remembered ? { key: remembered.projectKey, name: '' } : await chooseProject(run, tools, site);
  if (!project) return { error: CHOSE_LOCAL };
  const call = listTypes(tools, site.id, project.key);
  const form = '{"types": [{"id": "...", "name": "...", "subtask": false}]}';
  const listed = call
    ? queryTracker(run, 'jira-types', { calls: [call], form, schema: typesSchema })
    : { value: { types: [] } };
  if (!listed.value)
    return {
      error: `Jira project ${project.key}${remembered ? `, which ${JIRA_PROJECT_FILE} names,` : ''} could not be read (${listed.error})`,
    };
  if (readStored(root, JIRA_PROJECT_FILE) === null) {
    const after = `${JSON.stringify({ projectKey: project.key, projectName: project.name, cloudId: site.id }, null, 2)}\n`;
    await applyChanges(root, [{ path: JIRA_PROJECT_FILE, before: null, after }], 'ticket');
    run.tell(`Project ${project.key} is remembered in ${JIRA_PROJECT_FILE}.`);
  }
  const types = listed.value.types.filter(({ subtask }) => !subtask);
  return { value: { cloudId: site.id, site: site.url, projectKey: project.key, types } };
}

function chooseSite(run: Run, sites: Site[], cloudId: string | undefined): ValueOrError<Site> {
  if (cloudId) {
    // The server takes a site's address for its id, so people save either.
    const value = sites.find(({ id, url }) => [id, url, new URL(url).host].includes(cloudId.replace(/\/$/, '')));
    return value ? { value } : { error: `your account cannot reach the site that ${JIRA_PROJECT_FILE} names` };
  }
  const offered = Object.fromEntries(sites.slice(0, MAX_LISTED).map(({ url }, index) => [`site-${index + 1}`, url]));
  const answer =
    sites.length === 1
      ? 'site-1'
      : run.choose({ id: 'jira-site', show: '', question: 'Which Jira site?', options: { ...offered, ...LOCAL } });
  const value = sites[Object.keys(offered).indexOf(String(answer))];
  return value ? { value } : { error: CHOSE_LOCAL };
}

async function chooseProject(run: Run, tools: JiraTools, site: Site) {
  const call = listProjects(tools, site.id);
  const form = `{"projects": [{"key": "...", "name": "..."}]}, at most ${MAX_LISTED}`;
  const listed = call && queryTracker(run, 'jira-projects', { calls: [call], form, schema: projectsSchema });
  const projects = (listed?.value?.projects ?? []).filter(({ key }) => JIRA_KEY.test(key)).slice(0, MAX_LISTED);
  if (projects.length === 1) return projects[0];
  const likely = await run.once(
    'likely-project',
    z.string(),
    async () => jiraProjectKey(run.repo, await loadHistory(run.repo)) ?? '',
  );
  const offered = projects
    .toSorted((a, b) => Number(b.key === likely) - Number(a.key === likely))
    .slice(0, MAX_OFFERED);
  let show = projects.length > MAX_OFFERED ? projects.map(({ key, name }) => `- ${key}: ${name}`).join('\n') : '';
  if (listed?.error) show = `The projects could not be listed: ${listed.error}`;
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    const answer = run.choose({
      id: `jira-project-${attempt}`,
      show,
      question: 'Which Jira project is the ticket for? Any other can be given by its key.',
      options: { ...Object.fromEntries(offered.map(({ key, name }) => [key, JSON.stringify(name)])), ...LOCAL },
      ownWords: "such as another project's key",
    });
    if (answer === 'local') return undefined;
    const given = (typeof answer === 'string' ? answer : answer.words).toUpperCase();
    const known =
      projects.find(({ key }) => key === given) ?? projects.find(({ name }) => name.toUpperCase() === given);
    if (known || JIRA_KEY.test(given)) return known ?? { key: given, name: given };
    show = 'That is not the key of a project. A key is the part before the number: SHOP in SHOP-12.';
  }
  return undefined;
}
