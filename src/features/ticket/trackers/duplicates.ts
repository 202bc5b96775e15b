import * as z from 'zod';
import type { Run } from '../../../run/run.js';
import { countSharedStems, stemsIn } from '../../../text/search-words.js';
import { queryTracker } from './calls.js';
import { type FoundIssue, issueQuery, issueSchema, type Tracker } from './tracker.js';

const MAX_WORDS = 5;
const MAX_SHOWN = 5;
/** A question has room for four answers. */
const MAX_TO_COMMENT_ON = 2;

export const intentSchema = z.object({
  action: z.enum(['create', 'comment', 'stop']),
  on: issueSchema.optional(),
  /** The keys of what the tracker held already, which are not to be taken for the new issue. */
  known: z.array(z.string()),
  /** Why the tracker could not be searched, if so. */
  unsearched: z.string().optional(),
});

export type Intent = z.infer<typeof intentSchema>;

/**
 * The longest words of a title, as those tend to be the rarest.
 * They hold only lower-case letters and digits, so no tracker takes one for an operator of its query language.
 */
export const searchWords = (title: string): string[] =>
  [...stemsIn(title.toLowerCase()).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_WORDS)
    .map((word) => word.slice(0, 40).replace(/[^\p{L}\p{N}]/gu, ''));

/** Searches for duplicates and asks what to do about them, as phase 3. `earlier` was filed from another version of this report. */
export function askAboutDuplicates(run: Run, tracker: Tracker, title: string, earlier: FoundIssue[]): Intent {
  const { value: found = [], error } = queryTracker(
    run,
    'duplicates',
    issueQuery(tracker, tracker.search(searchWords(title))),
  );
  const known = [...earlier, ...found].map(({ key }) => key);
  const stems = stemsIn(title);
  const similar = found
    .filter(({ key }) => !earlier.some((issue) => issue.key === key))
    .map((issue) => ({ issue, shared: countSharedStems(issue.title, stems) }))
    // A search by meaning always finds something, so the titles must share words too.
    .filter(({ shared }) => shared >= Math.min(2, stems.size || 1))
    .sort((a, b) => b.shared - a.shared);
  const candidates = [...earlier, ...similar.map(({ issue }) => issue)].slice(0, MAX_SHOWN);
  if (candidates.length === 0) return { action: 'create', known, unsearched: error };
  const targets = new Map(
    candidates
      .slice(0, tracker.comment ? MAX_TO_COMMENT_ON : 0)
      .map((issue) => [`comment-${issue.key.replace('#', '')}`, issue]),
  );
  const answer = run.choose({
    id: 'duplicate',
    show: [
      `These may be the same fault as "${title}":`,
      '',
      ...candidates.map(({ key, title, status, url }) => `- ${key}${status && ` (${status})`}: ${title} ${url}`),
    ].join('\n'),
    question: 'What should be done? Nothing is sent until you have seen its text.',
    options: {
      ...Object.fromEntries(
        [...targets].map(([option, { key }]) => [option, `add the findings to ${key} as a comment`]),
      ),
      create: 'file a new ticket anyway',
      stop: 'file nothing',
    },
  });
  const on = targets.get(String(answer));
  return { action: on ? 'comment' : answer === 'create' ? 'create' : 'stop', on, known, unsearched: error };
}
