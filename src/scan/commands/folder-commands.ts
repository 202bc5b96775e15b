import { isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Fact, Scan } from '../facts.js';
import { candidatesFrom } from './candidates.js';
import { bestOfKind, buildCommandFacts, withKnownRunner } from './command-facts.js';
import { factsOnTestsIn } from './one-test.js';
import { rankCandidates, rankedCandidates } from './rank.js';
import { snippetsIn } from './sources/packages.js';

/** A folder with no test command of its own is tested by the nearest runner above it. */
function fromAbove(repo: Repo, folder: string): Fact[] {
  const ranked = rankedCandidates(repo);
  const [nearest] = bestOfKind(ranked, 'test')
    .filter(({ cwd }) => isUnder(folder, cwd))
    .sort((a, b) => b.cwd.length - a.cwd.length);
  return nearest ? factsOnTestsIn(repo, withKnownRunner(nearest, ranked), folder) : [];
}

/** A scan looks for commands in the largest packages only. This adds those of a folder that is asked for. */
export function withCommandsFor(repo: Repo, scan: Scan, folder: string | undefined): Scan {
  const hasTests = (facts: Fact[]) => facts.some(({ id }) => id === `command:test:${folder}`);
  if (folder === undefined || hasTests(scan.facts)) return scan;
  const candidates = candidatesFrom(repo, snippetsIn(repo, folder));
  const own = buildCommandFacts(repo, candidates, rankCandidates(repo, candidates));
  const found = hasTests(own) ? own : [...own, ...fromAbove(repo, folder)];
  const added = found.filter(({ id }) => !scan.facts.some((fact) => fact.id === id));
  return { ...scan, facts: [...scan.facts, ...added] };
}
