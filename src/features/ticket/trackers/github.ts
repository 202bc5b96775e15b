import * as z from 'zod';
import type { McpCall } from './calls.js';
import type { GithubTools } from './tools.js';
import type { Tracker } from './tracker.js';

const RESULTS = 10;
const CLOCK_MARGIN_MS = 5 * 60_000;

export const githubProjectSchema = z.object({
  host: z.string(),
  owner: z.string(),
  repo: z.string(),
  types: z.array(z.string()),
});

type GithubProject = z.infer<typeof githubProjectSchema>;

/** Succeeds only for someone who is signed in and can see the repository. */
export const probeGithub = (tools: GithubTools, owner: string, repo: string): McpCall =>
  tools.list
    ? { tool: tools.list, input: { owner, repo, perPage: 1 } }
    : { tool: tools.search, input: { query: 'bug', owner, repo, perPage: 1 } };

export function githubTracker(tools: GithubTools, { host, owner, repo, types }: GithubProject): Tracker {
  const { comment, list } = tools;
  const search = (words: string[]): McpCall => ({
    tool: tools.search,
    input: { query: words.join(' ') || 'bug', owner, repo, perPage: RESULTS },
  });
  return {
    name: `GitHub repository ${owner}/${repo}`,
    types,
    aboutLabels: 'Unless you can push to the repository, GitHub drops the labels and the type without an error.',
    issue(keyOrLink) {
      const [, path = `${owner}/${repo}`, number] =
        /^(?:https:\/\/\S+\/([^/]+\/[^/]+)\/issues\/|#)?(\d{1,9})$/.exec(keyOrLink) ?? [];
      const isOwn = number !== undefined && path.toLowerCase() === `${owner}/${repo}`.toLowerCase();
      return isOwn ? { key: `#${number}`, url: `https://${host}/${owner}/${repo}/issues/${number}` } : undefined;
    },
    // Newer servers match by meaning, and do best with all the words. Older ones want every word to occur.
    search: (words) => [search(words), ...(words.length > 2 ? [search(words.slice(0, 2))] : [])],
    // The list shows a new issue at once, while the search index lags.
    madeSince(time, words) {
      const since = new Date(time - CLOCK_MARGIN_MS).toISOString();
      const input = { owner, repo, since, orderBy: 'CREATED_AT', direction: 'DESC', perPage: RESULTS };
      return list ? [{ tool: list, input }, search(words)] : [search(words)];
    },
    create: ({ summary: title, description: body, type, labels }) => ({
      tool: tools.create,
      input: { method: 'create', owner, repo, ...(types.length > 0 && { type }), labels, title, body },
    }),
    comment: comment
      ? ({ key }, body) => ({ tool: comment, input: { owner, repo, issue_number: Number(key.slice(1)), body } })
      : undefined,
  };
}
