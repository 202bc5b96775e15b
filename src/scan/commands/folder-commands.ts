import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../facts.js';
import { candidatesFrom } from './candidates.js';
import { buildCommandFacts } from './command-facts.js';
import { rankCandidates } from './rank.js';
import { snippetsIn } from './sources/packages.js';

/** A scan looks for commands in the largest packages only. This adds those of a folder that is asked for. */
export function withCommandsFor(repo: Repo, scan: Scan, folder: string | undefined): Scan {
  if (folder === undefined) return scan;
  const candidates = candidatesFrom(repo, snippetsIn(repo, folder));
  const own = buildCommandFacts(repo, candidates, rankCandidates(repo, candidates));
  const added = own.filter(({ id }) => !scan.facts.some((fact) => fact.id === id));
  return { ...scan, facts: [...scan.facts, ...added] };
}
