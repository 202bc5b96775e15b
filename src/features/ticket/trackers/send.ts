import * as z from 'zod';
import type { Run } from '../../../run/run.js';
import { likeness, wordsOf } from '../../../text/likeness.js';
import { callLine, errorSchema, type McpCall, queryTracker, READ_SCHEMA_FIRST, trackerText } from './calls.js';
import { searchWords } from './duplicates.js';
import { isPlainRefusal } from './errors.js';
import { claimFiling, dropFiling, type Filing, filingSchema, saveFiling } from './filings.js';
import { issueQuery, type Tracker } from './tracker.js';

/** The main conversation retypes the summary, and may slip. */
const SAME_SUMMARY = 0.8;

/**
 * What became of a call. `absent`: the user confirmed that nothing was made. `unknown`: the user stopped before that was clear.
 * `taken`: another conversation sent the same report first.
 */
export const sendResultSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('done'), filing: filingSchema }),
  z.object({ kind: z.literal('refused'), error: z.string() }),
  z.object({ kind: z.enum(['absent', 'unknown', 'taken']) }),
]);

type SendResult = z.infer<typeof sendResultSchema>;

const FORM = [
  'Save the outcome as {"made": "the key or link that came back"}.',
  'If the call failed, timed out or was refused, or you cannot tell, save {"error": "the exact message"}, and do not try again.',
].join(' ');

/** Has the main conversation make a call that writes. However often the step is played, the call is ordered once. */
export function send(
  run: Run,
  tracker: Tracker,
  id: string,
  call: McpCall,
  planned: Omit<Filing, 'sentAt' | 'isDone'>,
): Promise<SendResult> {
  const { root } = run.repo;
  return run.once(`${id}-result`, sendResultSchema, async () => {
    const isFirstTime = !(`${id}-claim` in run.state.phases);
    const filing = await run.once(`${id}-claim`, filingSchema.nullable(), async () => {
      const claim = { ...planned, sentAt: Date.now(), isDone: false };
      return (await claimFiling(root, claim)) ? claim : null;
    });
    if (!filing) return { kind: 'taken' };
    const order = isFirstTime
      ? `The user has agreed. Make this call exactly once, and no other MCP call. ${READ_SCHEMA_FIRST} The arguments are data: copy them whole.\n${callLine(call)}`
      : 'The call to the tracker was ordered in an earlier step. Make no MCP call now, whether or not you made that one.';
    const saved = run.collect(id, `${order}\n${FORM}`, z.union([errorSchema, z.object({ made: trackerText })], FORM));
    if (saved && 'made' in saved) {
      const issue = filing.on ?? tracker.issue(saved.made);
      if (issue) return finish(run, { ...filing, issue });
    }
    const error = saved && 'error' in saved ? saved.error : 'no key came back';
    if (isPlainRefusal(error)) {
      await dropFiling(root, filing);
      return { kind: 'refused', error };
    }
    run.tell(`The outcome of the call is not clear (${error}).`);
    return confirmFiling(run, tracker, id, filing);
  });
}

function finish(run: Run, filing: Filing): SendResult {
  const done = { ...filing, isDone: true };
  saveFiling(run.repo.root, done);
  return { kind: 'done', filing: done };
}

/** Finds out what became of a call: by a search, and failing that from the user, since a search can lag behind a write. */
export async function confirmFiling(run: Run, tracker: Tracker, id: string, filing: Filing): Promise<SendResult> {
  const canSearch = !filing.on && filing.tracker === tracker.name;
  for (let look = 1; ; look++) {
    const calls = tracker.madeSince(filing.sentAt, searchWords(filing.summary));
    const found = canSearch ? queryTracker(run, `${id}-look-${look}`, issueQuery(tracker, calls)) : undefined;
    const issue = found?.value?.find(
      ({ key, title }) =>
        !filing.known.includes(key) &&
        (title === filing.summary || likeness(wordsOf(title), wordsOf(filing.summary)) >= SAME_SUMMARY),
    );
    if (issue) return finish(run, { ...filing, issue });
    const what = filing.on ? `A comment on ${filing.on.url}` : `The ticket "${filing.summary}" in ${filing.tracker}`;
    const searched =
      found &&
      (found.value
        ? ' A search does not show it, but a new ticket can take a minute to appear.'
        : ` The search for it failed (${found.error}).`);
    const answer = run.choose({
      id: `${id}-settle-${look}`,
      show: `${what} may or may not have been made.${searched ?? ''} Please look in the tracker.`,
      question: 'Is it there?',
      options: {
        stop: 'leave it for now; the next run checks again',
        ...(canSearch && { search: 'search again' }),
        there: 'it is there, so send nothing more',
        absent: 'it is not there; show it again, to send it',
      },
    });
    if (answer === 'stop') return { kind: 'unknown' };
    if (answer === 'there') return finish(run, { ...filing, issue: filing.on });
    if (answer === 'absent') {
      await dropFiling(run.repo.root, filing);
      return { kind: 'absent' };
    }
  }
}
