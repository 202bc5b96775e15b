import type { Repo } from '../../repo/repo.js';
import type { Command, Fact } from '../facts.js';
import type { CommandCandidate } from './candidates.js';
import { buildCommandFacts } from './command-facts.js';
import { rankedCandidates, servicesOf } from './rank.js';
import { keepsRunning, rewrites } from './traits.js';

function toCommand(candidate: CommandCandidate): Command {
  const { kind, run, cwd, env, trace, snippets } = candidate;
  const services = servicesOf(candidate);
  return {
    kind,
    run,
    cwd,
    source: snippets[0].file,
    ...(Object.keys(env).length > 0 && { env }),
    ...(keepsRunning(trace) && { watches: true }),
    ...(rewrites(kind, trace) && { rewrites: true }),
    ...(services.length > 0 && { services }),
  };
}

/** The project's commands by kind, with the one that a maintainer would run first in each. */
export const findCommands = (repo: Repo): Command[] => rankedCandidates(repo).map(toCommand);

/** How the project tests and lints, and which obvious commands mislead. */
export const commandFacts = (repo: Repo): Fact[] => repo.once(buildCommandFacts);
