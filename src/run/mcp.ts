import * as z from 'zod';
import { MCP_TOOLS_QUESTION } from './protocol.js';
import type { Run } from './run.js';

/** Users name their servers, so a tool is known by how its name ends. `commands/generate.md` lists these too. */
const LOOKUP_SUFFIXES = {
  resolveLibrary: 'resolve-library-id',
  queryDocs: 'query-docs',
  jiraSites: 'getAccessibleAtlassianResources',
  jiraSearch: 'searchJiraIssuesUsingJql',
  githubSearch: 'search_issues',
} as const;

/** The full names of the MCP tools that the conversation has. */
export const toolsSchema = z.partialRecord(
  z.enum(Object.keys(LOOKUP_SUFFIXES) as Array<keyof typeof LOOKUP_SUFFIXES>),
  z.string(),
);

export type Tools = z.infer<typeof toolsSchema>;

/** Asks the main conversation which of these tools it has, and gives the full name of each that it does. */
export function findTools<Job extends string>(run: Run, suffixes: Record<Job, string>): Partial<Record<Job, string>> {
  const answer = run.askValue(
    MCP_TOOLS_QUESTION,
    [
      `Look at the names of your MCP tools, deferred ones too. Call none, and do not use ToolSearch. Which end in one of these: ${Object.values(suffixes).join(', ')}?`,
      'VALUE is their full names, separated by commas with no spaces, or: none',
    ].join('\n'),
  );
  const names = answer.split(',').filter((name) => /^mcp__[\w.-]+$/.test(name));
  const found = Object.entries<string>(suffixes).flatMap(([job, suffix]) => {
    const candidates = names.filter((name) => name.endsWith(`__${suffix}`));
    // Other servers have a search_issues too.
    const name = candidates.find((candidate) => /github/i.test(candidate)) ?? candidates[0];
    return name ? [[job, name]] : [];
  });
  return Object.fromEntries(found);
}

export const findLookupTools = (run: Run): Tools => findTools(run, LOOKUP_SUFFIXES);

/** Says once in a run that it goes on without MCP. */
export function fallBack(run: Run, cause: string, effect: string): void {
  if (run.state.told.some((line) => line.includes('FALLBACK_MODE'))) return;
  const sentence = `${cause.charAt(0).toUpperCase()}${cause.slice(1)}, so ${effect}.`;
  run.tell(`${sentence} Working without MCP is called FALLBACK_MODE.`);
}
