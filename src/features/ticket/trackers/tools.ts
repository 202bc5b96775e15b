import { findTools } from '../../../run/mcp.js';
import type { Run } from '../../../run/run.js';

// These tools were never called on a live tracker. GitHub's shapes come from its server's repository, those of Atlassian's first
// generation mostly from Atlassian's, and those of its second from third-party files. So Claude reads the live schema before each call.

const JIRA = {
  create: 'createJiraIssue',
  sites: 'getAccessibleAtlassianResources',
  search: 'searchJiraIssuesUsingJql',
  fields: 'getJiraIssueTypeMetaWithFields',
  // The first generation of Atlassian's server.
  visibleProjects: 'getVisibleJiraProjects',
  oldTypes: 'getJiraProjectIssueTypesMetadata',
  oldComment: 'addCommentToJiraIssue',
  // The second generation. It runs rare operations by name, unless it is set up to list them as tools.
  execute: 'executeRead',
  projects: 'listJiraProjects',
  types: 'listJiraProjectIssueTypesMetadata',
  comment: 'addOrEditJiraIssueComment',
};
const GITHUB = {
  create: 'issue_write',
  search: 'search_issues',
  list: 'list_issues',
  types: 'list_issue_types',
  comment: 'add_issue_comment',
};

type ToolsFor<Jobs, Needed extends string> = Partial<Record<keyof Jobs, string>> & Record<Needed, string>;

export type JiraTools = ToolsFor<typeof JIRA, 'create' | 'sites' | 'search'>;
export type GithubTools = ToolsFor<typeof GITHUB, 'create' | 'search'>;

/** A tracker counts when one server can both search it and file in it. */
export function findTrackerTools(run: Run): { jira?: JiraTools; github?: GithubTools } {
  const suffixes = [...Object.values(JIRA), ...Object.values(GITHUB)];
  const found = findTools(run, Object.fromEntries(suffixes.map((suffix) => [suffix, suffix])));
  const onOneServer = <Jobs extends { create: string }>(jobs: Jobs) => {
    const server = found[jobs.create]?.slice(0, -jobs.create.length);
    const tools = Object.entries(jobs).flatMap(([job, suffix]) =>
      found[suffix] === `${server}${suffix}` ? [[job, found[suffix]]] : [],
    );
    return Object.fromEntries(tools) as Partial<Record<keyof Jobs, string>>;
  };
  const [jira, github] = [onOneServer(JIRA), onOneServer(GITHUB)];
  return {
    jira: jira.create && jira.sites && jira.search ? (jira as JiraTools) : undefined,
    github: github.create && github.search ? (github as GithubTools) : undefined,
  };
}
