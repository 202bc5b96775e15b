import { type Claim, claimsOf, mapClaims } from '../../claims/claim.js';
import { isAnchored } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import type { Team } from '../read-team.js';
import type { TeamRecord } from '../record.js';
import { planRepairs } from '../repair/repair-team.js';
import { teamClaims, teamFiles } from '../team-claims.js';
import type { TeamPlan } from '../team-plan.js';
import { anchorAgain } from './anchor-again.js';
import { carryConfirmations } from './carry.js';
import { claimsToReread } from './changed-claims.js';

type Options = NonNullable<Parameters<typeof planRepairs>[2]>;

/** Plans the repairs that need no model. They confirm no claim whose code has changed, unless `accept` vouches for the user's own. */
export async function planUpkeep(repo: Repo, team: Team, options: Options = {}): Promise<TeamPlan> {
  const plan = await planRepairs(repo, team, options);
  const records = [...team.records, ...team.shared].filter(({ name }) => (options.only ?? name) === name);
  const repairs = records.map((record) => ({ record, sections: (plan.recordAfter(record) ?? record).sections }));
  for (const [index, sections] of carryConfirmations(repo, repairs).entries()) {
    const carried = claimsOf(sections);
    replaceClaims(plan, records[index] as TeamRecord, new Map(carried.map((claim) => [claim.id, claim])));
  }
  if (options.accept) planVouching(plan, repo, team, records);
  return plan;
}

/** Anchors and confirms the user's own claims: those that lost an anchor, those that have none, and those whose code has changed. */
function planVouching(plan: TeamPlan, repo: Repo, team: Team, records: TeamRecord[]): void {
  const usersOwn = teamClaims(teamFiles(plan, team)).filter(({ origin }) => origin === 'user');
  const changed = new Set(claimsToReread(repo, usersOwn).map(({ claim }) => claim));
  for (const stored of records) {
    const vouched = new Map<string, Claim>();
    for (const { claim, text, file, line } of usersOwn.filter(({ record }) => record.name === stored.name)) {
      const before = claimsOf(stored.sections).find(({ id }) => id === claim.id) ?? claim;
      const hasLostAnchors = claim.anchors.length < before.anchors.length;
      if (!hasLostAnchors && !changed.has(claim) && isAnchored(claim, text)) continue;
      // The record keeps its wording, by which a hand edit is told from a generated line.
      const next = {
        ...anchorAgain(repo, stored, hasLostAnchors ? before : claim, { ...claim, text }),
        text: claim.text,
      };
      if (changed.has(claim)) plan.notes.push(`${file}: Line ${line} is confirmed by you against the changed code.`);
      if (isAnchored(next, text) || hasLostAnchors) vouched.set(claim.id, next);
      if (hasLostAnchors && !isAnchored(next, text))
        plan.notes.push(
          `${file}: Line ${line} has no anchor left. To have it checked, name a file in backticks and accept again.`,
        );
    }
    replaceClaims(plan, stored, vouched);
  }
}

/** A record is written only when one of its claims is replaced. */
function replaceClaims(plan: TeamPlan, stored: TeamRecord, claims: ReadonlyMap<string, Claim>): void {
  const record = plan.recordAfter(stored);
  if (!record || claimsOf(record.sections).every((claim) => (claims.get(claim.id) ?? claim) === claim)) return;
  plan.saveRecord({ ...record, sections: mapClaims(record.sections, (claim) => claims.get(claim.id) ?? claim) });
}
