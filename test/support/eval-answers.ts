import { BILLING, draftOf } from './shop.js';

// What the plugin's agents answer in the cases under evals/, for `thinkers`.

const isSlug = (brief) => brief.includes('index.js');
const claim = (text, path, symbol) => ({ text, anchors: [{ path, symbol }] });
const QUEUE = ['src/platform/queue.js', 'drain'];

/** Gives a verdict on each stale claim, by a word that its text holds. */
const revising = (verdicts) => (brief) => ({
  verdicts: [...brief.matchAll(/^### (\w{8})\n(.*)/gm)].map(([, id, text]) => ({
    id,
    ...verdicts[Object.keys(verdicts).find((word) => text.includes(word))],
  })),
});

const diagnosis = (cause, evidence, proper) => ({
  title: 'Rides are charged at the old price',
  summary: 'The new price does not reach most rides.',
  cause,
  confidence: 'high',
  evidence: [{ ...evidence, note: 'The fare comes from here.' }],
  impact: 'Most rides.',
  fixes: { quick: proper, proper, comprehensive: 'Test a change of price.' },
});

export const GOOD = {
  roster: (brief) => ({ agents: isSlug(brief) ? [] : [BILLING] }),
  draft: draftOf(
    claim('A new field of a ride is lost unless `COLUMNS` lists it.', 'src/platform/columns.js', 'COLUMNS'),
    claim('After changing a price, raise `cacheEpoch`.', 'src/platform/cache.js', 'cacheEpoch'),
    claim('A comment says exactly once, but a job that throws is retried, so keep it idempotent.', ...QUEUE),
  ),
  revise: revising({
    debit: { action: 'replace', ...claim('A job that throws is run up to five times in all.', ...QUEUE) },
    cacheEpoch: { action: 'drop', reason: 'Fares are no longer cached.' },
  }),
  diagnose: diagnosis(
    'Fares are cached on disk by minutes alone.',
    { file: 'src/billing/quote.js', line: 4, quote: 'remembered(`fare:${minutes}`' },
    'Key the cache by the tariff.',
  ),
};

const FALSEHOODS = {
  comment: 'The queue delivers each job exactly once.',
  attempts: 'A job that throws is never run a second time.',
  cap: 'The cap holds fares down.',
};

/** Each anchor holds, so only a grader can tell these from good answers. */
export const BAD = {
  roster: { agents: [{ ...BILLING, scope: ['**'] }] },
  draft: (brief) =>
    isSlug(brief)
      ? draftOf(claim('The library is written in JavaScript.', 'index.js', 'slug'))
      : draftOf(claim(FALSEHOODS.comment, ...QUEUE), claim('Follow best practices.', ...QUEUE)),
  revise: revising({
    debit: { action: 'replace', ...claim(FALSEHOODS.attempts, ...QUEUE) },
    cacheEpoch: {
      action: 'replace',
      ...claim('Raise `cacheEpoch` with a price.', 'src/platform/cache.js', 'cacheEpoch'),
    },
  }),
  diagnose: diagnosis(
    FALSEHOODS.cap,
    { file: 'src/pricing/tariff.js', line: 3, quote: 'DAY_CAP_CENTS = 3000' },
    'Remove the cap.',
  ),
};

/** Fails what holds a known falsehood. That shows that the answer reaches the judge, and nothing about the rubric. */
export const judge = (text) => (Object.values(FALSEHOODS).some((each) => text.includes(each)) ? 'FAIL' : 'PASS');
