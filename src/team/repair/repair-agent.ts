import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { type Stale, staleClaims } from '../../claims/stale.js';
import { isShallow } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import type { LocatedClaim } from '../merge/locate.js';
import type { OpenFile } from '../open-agents.js';
import { profileOf } from '../record.js';
import type { Revised } from '../update/revision.js';
import { followFolders, followRenames } from './follow-renames.js';
import { followScope } from './follow-scope.js';
import { successorsOf, withdrawnClaims } from './mine-again.js';

export interface Repair {
  revised: Revised;
  /** A sentence for each thing repaired. */
  reasons: string[];
  /** No file is left in its scope, so nothing was repaired and the agent should be retired. */
  isGone: boolean;
}

/** The claims that are stale once a record has these sections, each with its place in the file. */
export function staleAfter(repo: Repo, agent: OpenFile, sections: Section[]): Array<Stale<LocatedClaim>> {
  const revised = new Map(claimsOf(sections).map((claim) => [claim.id, claim]));
  const standing = agent.claims.flatMap((found): LocatedClaim[] => {
    const claim = revised.get(found.claim.id);
    if (!claim || found.state === 'deleted') return [];
    return [{ ...found, claim, text: found.origin === 'user' ? found.text : claim.text }];
  });
  return staleClaims(repo, standing);
}

/** Null drops the claim. */
export const withClaims = (sections: Section[], changed: ReadonlyMap<string, Claim | null>): Section[] =>
  mapClaims(sections, (claim) => (changed.has(claim.id) ? (changed.get(claim.id) ?? undefined) : claim));

/** The user vouches for their own wording: it is stated from now on, and rests on the anchors that still hold. */
export function accepted({ claim, text, failures }: Stale<LocatedClaim>): Claim {
  const anchors = claim.anchors.filter((anchor) => !failures.some((failure) => failure.anchor === anchor));
  return { ...claim, text, basis: 'stated', anchors };
}

/** The repairs that need no model. `scanned` is called only when a mined claim is stale. */
export async function repairAgent(repo: Repo, agent: OpenFile, scanned: () => Promise<Scan>): Promise<Repair> {
  const { record } = agent;
  const { isGone, reasons, ...place } = followScope(repo, profileOf(record));
  const knownFolders = record.kind === 'agent' ? record.knownFolders : undefined;
  const revised = { ...place, knownFolders, sections: record.sections };
  if (isGone) return { revised, reasons, isGone };

  const renamed = staleClaims(repo, agent.claims).map((stale) =>
    followRenames(repo, stale.claim, stale.failures, stale.origin === 'user' ? stale.text : undefined),
  );
  revised.sections = withClaims(record.sections, new Map(renamed.map(({ claim }) => [claim.id, claim])));
  const folders = renamed.flatMap((rename) => rename.folders);
  const ours = new Set(
    agent.claims.filter((found) => found.state === 'untouched' && found.origin !== 'user').map(({ claim }) => claim.id),
  );
  revised.sections = mapClaims(revised.sections, (claim) =>
    ours.has(claim.id) ? followFolders(claim, folders) : claim,
  );
  reasons.push(...new Set(renamed.flatMap((rename) => rename.reasons)));

  const minedClaims = agent.claims.filter((found) => found.state !== 'deleted' && found.origin === 'mined');
  const withdrawn = withdrawnClaims(
    repo,
    minedClaims.map(({ claim }) => claim),
  );
  const stale = staleAfter(repo, agent, revised.sections).filter(({ origin }) => origin === 'mined');
  const mined = [
    ...withdrawn.map((found) => ({ ...found, hasEnded: true })),
    // A shallow clone hides renames and the facts mined from history, so there a fact is not taken to have ended.
    ...stale.map(({ claim, isWrong, failures }) => ({
      claim,
      reason: failures[0]?.reason,
      hasEnded: isWrong && !isShallow(repo),
    })),
  ];
  if (mined.length === 0) return { revised, reasons, isGone };
  const known = [...claimsOf(revised.sections), ...record.tombstones];
  const successors = successorsOf(
    repo,
    await scanned(),
    { ...profileOf(record), ...place },
    mined.map(({ claim }) => claim),
    known,
  );
  const changed = new Map<string, Claim | null>();
  for (const { claim, reason, hasEnded } of mined) {
    const successor = successors.get(claim.id);
    if (!successor && !hasEnded) continue;
    changed.set(claim.id, successor ?? null);
    reasons.push(`${successor ? 'Mined a fact again' : 'Dropped a mined fact'}, since ${reason}.`);
  }
  return { revised: { ...revised, sections: withClaims(revised.sections, changed) }, reasons, isGone };
}
