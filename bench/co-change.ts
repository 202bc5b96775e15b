// Mines co-change rules from the older commits of each checkout and scores them on the later ones.
// Usage: pnpm tsx bench/co-change.ts CHECKOUT...
//
// A prediction is one file that the rules expect in one commit, and it is right if that commit changed the file. Files that have
// since been deleted are left out, of both the rules and the scored commits. The miner drops more rules than this does, such as
// those within a mirror. data/co-change.json has the repositories and counts behind docs/benchmarks.md.
import { basename } from 'node:path';
import { type Commit, loadHistory } from '../src/repo/history.js';
import { Repo } from '../src/repo/repo.js';
import { coChangeRules, isFirm } from '../src/scan/miners/co-change.js';
import { editsOf } from '../src/scan/miners/edits.js';
import { type AssociationRule, changedPathsOf } from '../src/scan/miners/rules.js';

/** The newest 30% of the commits are scored, in three parts. Each part is predicted from all that came before it. */
const PARTS = [0, 1, 2];
const SHARE_PER_PART = 0.1;

/** One entry for each file that a rule predicted in a later commit: whether the commit changed it. */
function predictions(edits: Commit[], isUsed: (rule: AssociationRule) => boolean): boolean[] {
  const size = Math.floor(edits.length * SHARE_PER_PART);
  return PARTS.flatMap((part) => {
    const rules = coChangeRules(edits.slice((part + 1) * size)).filter(isUsed);
    return edits.slice(part * size, (part + 1) * size).flatMap((commit) => {
      const changed = changedPathsOf(commit);
      const predicted = new Set(
        rules.filter(({ trigger }) => changed.includes(trigger)).map(({ follower }) => follower),
      );
      return [...predicted].map((path) => changed.includes(path));
    });
  });
}

function precision(outcomes: boolean[]): string {
  const right = outcomes.filter(Boolean).length;
  return outcomes.length === 0
    ? 'no prediction'
    : `${right} of ${outcomes.length} (${Math.round((100 * right) / outcomes.length)}%)`;
}

async function score(checkout: string) {
  const repo = await Repo.open(checkout);
  const edits = editsOf(repo, await loadHistory(repo));
  const head = repo.git(['rev-parse', '--short=9', 'HEAD']);
  const name = `${basename(repo.root)} ${head.ok ? head.output.trim() : 'has no history'}`;
  return { name, firm: predictions(edits, isFirm), all: predictions(edits, () => true) };
}

const checkouts = process.argv.slice(2);
if (checkouts.length === 0) {
  console.error('Give the paths of one or more git checkouts with their history.');
  process.exit(2);
}
const scores = await Promise.all(checkouts.map(score));
const total = { name: 'together', firm: scores.flatMap(({ firm }) => firm), all: scores.flatMap(({ all }) => all) };
console.table(
  [...scores, total].map(({ name, firm, all }) => ({
    name,
    'firm rules': precision(firm),
    'all rules': precision(all),
  })),
);
