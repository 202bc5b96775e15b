import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import { coveredBy, nameClash, overlapsOf } from '../create/clashes.js';
import { prefixedName } from '../names.js';
import type { Team } from '../read-team.js';
import { type MinedAgent, minedRoster } from './roster.js';

const DEFAULT_TEAM_SIZE = 4;
const MONOREPO_TEAM_SIZE = 8;
const MONOREPO_PACKAGES = 8;
const MONOREPO_FILES = 1500;

export function teamSizeLimit(repo: Repo, scan: Scan): number {
  const isLargeMonorepo = scan.packages.length >= MONOREPO_PACKAGES && scan.files >= MONOREPO_FILES;
  return repo.settings.teamSize ?? (isLargeMonorepo ? MONOREPO_TEAM_SIZE : DEFAULT_TEAM_SIZE);
}

/** An agent made for one folder carries that folder's name, so that the teams of two packages do not clash. */
export function agentName(repo: Repo, scan: Scan, part: string, folder?: string): string {
  const parts = folder?.split('/') ?? [];
  const hasNamesake = scan.packages.some(({ path }) => path !== folder && path.split('/').at(-1) === parts.at(-1));
  const place = parts.slice(hasNamesake ? -2 : -1).filter((word) => !part.toLowerCase().includes(word.toLowerCase()));
  return prefixedName(repo.settings.prefix ?? scan.name, [...place, part].join('-'));
}

export function overlapWarnings(team: Team, proposals: readonly MinedAgent[]): string[] {
  return proposals.flatMap((proposal) => {
    const others = overlapsOf(team, proposal);
    return others.length > 0 ? [`${proposal.name} overlaps ${others.join(' and ')}.`] : [];
  });
}

/** The roster that needs no model, less the agents that the project has already or whose names are taken. */
export function proposeMinedAgents(repo: Repo, team: Team, scan: Scan, folder?: string) {
  const proposals: MinedAgent[] = [];
  const blocked: string[] = [];
  for (const unnamed of minedRoster(scan, { most: teamSizeLimit(repo, scan), folder })) {
    const proposal = { ...unnamed, name: agentName(repo, scan, unnamed.name, folder) };
    if (coveredBy(repo, team, proposal) || proposals.some(({ name }) => name === proposal.name)) continue;
    const clash = nameClash(team, proposal.name);
    if (clash) blocked.push(`${proposal.name} is left out: ${clash.replace(/\.$/, '')}.`);
    else proposals.push(proposal);
  }
  return { proposals, blocked };
}
