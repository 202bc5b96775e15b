import * as z from 'zod';
import type { Ticket } from '../ticket.js';
import { type McpCall, type TrackerQuery, trackerText } from './calls.js';

/** A question has room for four answers, and one of them is to stop or to stay local. */
export const MAX_OFFERED = 3;
export const MAX_LISTED = 50;
export const MAX_TRIES = 3;

export const issueSchema = z.object({ key: z.string(), url: z.string() });

type Issue = z.infer<typeof issueSchema>;

/** One project on one tracker. It builds calls, and makes none. */
export interface Tracker {
  /** As the user knows it, and the same in every run. */
  name: string;
  /** The project's issue types. Empty where it has none. */
  types: string[];
  /** What the user should know before they file a ticket with labels. */
  aboutLabels?: string;
  /** The issue of this project that a key or link names. */
  issue(keyOrLink: string): Issue | undefined;
  /** `words` come from `searchWords`, which makes them safe to put in a query. */
  search(words: string[]): McpCall[];
  /** The calls that list the issues made since a time, given in milliseconds. */
  madeSince(time: number, words: string[]): McpCall[];
  create(ticket: Ticket, fields: Record<string, unknown>): McpCall;
  comment?: (issue: Issue, body: string) => McpCall;
  /** Lists the fields of an issue type, where a project can require some. */
  describeFields?: (type: string) => McpCall | undefined;
}

export type FoundIssue = Issue & { title: string; status: string };

/** A query for issues. It drops any that is not the project's, so that a search result cannot redirect a comment. */
export function issueQuery(tracker: Tracker, calls: McpCall[]): TrackerQuery<FoundIssue[]> {
  const row = z.object({ key: trackerText, title: trackerText, status: trackerText.default('') });
  return {
    calls,
    form: '{"issues": [{"key": "its key, or on GitHub its link", "title": "...", "status": "..."}]}, with every issue that came back',
    schema: z.object({ issues: z.array(row) }).transform(({ issues }) => {
      const own = issues.flatMap(({ key, title, status }) => {
        const issue = tracker.issue(key);
        return issue ? [{ ...issue, title, status }] : [];
      });
      return [...new Map(own.map((found) => [found.key, found])).values()];
    }),
  };
}
