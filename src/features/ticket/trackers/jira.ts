import * as z from 'zod';
import type { McpCall } from './calls.js';
import type { JiraTools } from './tools.js';
import type { Tracker } from './tracker.js';

const RESULTS = 20;
const MINUTE_MS = 60_000;

export const jiraProjectSchema = z.object({
  cloudId: z.string(),
  site: z.string(),
  projectKey: z.string(),
  types: z.array(z.object({ id: z.string(), name: z.string() })),
});

export type JiraProject = z.infer<typeof jiraProjectSchema>;

/** A call of `tool` where the server lists it. Otherwise, a call that has the server run the operation `name`. */
function operation(
  tools: JiraTools,
  tool: string | undefined,
  name: string,
  cloudId: string,
  inputs: object,
): McpCall | undefined {
  if (tool) return { tool, input: { cloudId, ...inputs } };
  return tools.execute ? { tool: tools.execute, input: { cloudId, name, inputs } } : undefined;
}

export const listProjects = (tools: JiraTools, cloudId: string) =>
  operation(tools, tools.visibleProjects ?? tools.projects, 'listJiraProjects', cloudId, {});

export const listTypes = (tools: JiraTools, cloudId: string, projectIdOrKey: string) =>
  operation(tools, tools.oldTypes ?? tools.types, 'listJiraProjectIssueTypesMetadata', cloudId, { projectIdOrKey });

/** A query for summaries that hold any two of the words. */
function similarJql(projectKey: string, words: string[]): string {
  const pairs = words.flatMap((word, index) => words.slice(index + 1).map((other) => `${word} ${other}`));
  const clauses = (pairs.length > 0 ? pairs : words).map((terms) => `summary ~ "${terms}"`);
  return `project = "${projectKey}"${clauses.length > 0 ? ` AND (${clauses.join(' OR ')})` : ''}`;
}

export function jiraTracker(tools: JiraTools, { cloudId, site, projectKey, types }: JiraProject): Tracker {
  const isSecondGeneration = Boolean(tools.execute ?? tools.comment ?? tools.types);
  const commenter = tools.comment ?? tools.oldComment;
  const search = (jql: string) => [
    { tool: tools.search, input: { cloudId, jql, maxResults: RESULTS, fields: ['summary', 'status'] } },
  ];
  return {
    name: `Jira project ${projectKey} at ${new URL(site).host}`,
    types: types.map(({ name }) => name),
    issue(keyOrLink) {
      const key = new RegExp(`(?:^|/)(${projectKey}-\\d{1,9})$`).exec(keyOrLink)?.[1];
      return key ? { key, url: `${site}/browse/${key}` } : undefined;
    },
    search: (words) => search(similarJql(projectKey, words)),
    // A relative time needs no time zone. The margin is for clocks that differ.
    madeSince: (time) =>
      search(
        `project = "${projectKey}" AND creator = currentUser() AND created >= -${Math.max(0, Math.ceil((Date.now() - time) / MINUTE_MS)) + 5}m ORDER BY created ASC`,
      ),
    create({ summary, description, type, labels }, fields) {
      const more = isSecondGeneration || labels.length === 0 ? fields : { labels, ...fields };
      const input = {
        cloudId,
        projectKey,
        ...(isSecondGeneration ? { issueType: type, ...(labels.length > 0 && { labels }) } : { issueTypeName: type }),
        summary,
        description,
        ...(Object.keys(more).length > 0 && { additional_fields: more }),
      };
      return { tool: tools.create, input };
    },
    comment: commenter
      ? ({ key }, commentBody) => ({ tool: commenter, input: { cloudId, issueIdOrKey: key, commentBody } })
      : undefined,
    describeFields(type) {
      const issueTypeId = types.find(({ name }) => name === type)?.id;
      if (!issueTypeId) return undefined;
      const inputs = { projectIdOrKey: projectKey, issueTypeId };
      return operation(tools, tools.fields, 'getJiraIssueTypeMetaWithFields', cloudId, inputs);
    },
  };
}
