import { isKind, pathOf } from '../../claims/anchors/index.js';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import type { Profile } from '../../claims/draft.js';
import { type Failure, staleClaims } from '../../claims/stale.js';
import { introduce } from '../../drafting/briefs/agent-brief.js';
import { citedCode } from '../../drafting/briefs/cited-code.js';
import type { Material } from '../../drafting/briefs/overview.js';
import { citableFor } from '../../drafting/draft-task.js';
import { type ClaimReview, claimReviewSchema, judgeVerdicts } from '../../drafting/verdicts.js';
import { baseOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { composeBrief } from '../../run/briefs/compose.js';
import { commitDiff, pendingDiff } from '../../run/briefs/diffs.js';
import { PLUGIN } from '../../run/protocol.js';
import type { Task } from '../../run/task.js';
import { explainOnce, sentenceFor } from '../../team/findings/stale-anchors.js';
import { shortHash } from '../../text/wording.js';

const BRIEF_CHARACTERS = 36_000;
const DIFF_CHARACTERS = 2200;

const REQUEST = `The code has changed under the claims below. Revise them by id, and write no others.
- replace: what the claim warns of still matters. Change only the words that became wrong, and give all its anchors anew. If every word is still right, repeat the text and mend the anchors.
- drop: the rule or the trap is gone.
- keep: only for a claim that lost nothing but an example, when the diff leaves every word true and the anchors that stand still show it.
An example may be the very code that made the claim true, so judge each claim by its diff.`;

/** A drafter revises the claims of `stale`, and sees no other. */
export function reviseTask(material: Material, profile: Profile, stale: Section[]): Task<ClaimReview> {
  const { repo } = material;
  const failing = () =>
    staleClaims(
      repo,
      claimsOf(stale).map((claim) => ({ claim })),
    );
  const withoutLostExamples = (claim: Claim): Claim => {
    const lost = staleClaims(repo, [{ claim }]).flatMap(({ failures }) => failures.map(({ anchor }) => anchor));
    return { ...claim, anchors: claim.anchors.filter((anchor) => !(anchor.example && lost.includes(anchor))) };
  };
  const opening = (): ClaimReview => ({
    sections: mapClaims(stale, withoutLostExamples),
    open: Object.fromEntries(claimsOf(stale).map(({ id }) => [id, 'the drafter gave no verdict'])),
    dropped: [],
  });
  return {
    id: `revise-${profile.name}`,
    agent: `${PLUGIN}:agent-drafter`,
    title: `Revise the stale claims of ${profile.name}`,
    rounds: 2,
    resultSchema: claimReviewSchema,
    brief: () => reviseBrief(repo, profile, failing()),
    judge: (reply, soFar) => judgeVerdicts(repo, reply, soFar ?? opening(), citableFor(material, profile)),
  };
}

function reviseBrief(repo: Repo, profile: Profile, stale: Array<{ claim: Claim; failures: Failure[] }>): string {
  const claims = stale.map(({ claim, failures }) => {
    const causes = failures.map((failure) => {
      return `${failure.anchor.example ? 'Lost example' : 'Changed'}: ${sentenceFor(explainOnce(repo, failure))}`;
    });
    const cited = claim.anchors.filter(({ mention }) => mention === undefined);
    return [`### ${claim.id}`, claim.text, ...new Set(causes), `Anchors: ${JSON.stringify(cited)}`].join('\n');
  });
  const code = stale.flatMap(({ claim }) => claim.anchors.flatMap((anchor) => citedCode(repo, anchor)));
  return composeBrief(repo.root, BRIEF_CHARACTERS, {
    title: `Stale claims of ${profile.name}`,
    opening: `${introduce(profile)}\n\n${REQUEST}`,
    parts: [
      { heading: 'The claims, by id', weight: 20, items: claims },
      { heading: 'The changes that broke them', weight: 5, items: diffItems(repo, stale) },
      { heading: 'Cited code that still stands', weight: 2, items: [...new Set(code)] },
    ],
    closing: 'Reply with one JSON object: requests, or a verdict for each claim.',
  });
}

/** Every claim's first diff comes before any claim's second, so that a full brief leaves no claim without one. */
function diffItems(repo: Repo, stale: Array<{ failures: Failure[] }>): string[] {
  const failures = stale
    .flatMap((claim) => claim.failures.map((failure, rank) => ({ failure, rank })))
    .sort((a, b) => a.rank - b.rank);
  const introduced = new Set<string>();
  const items = failures.flatMap(({ failure }) => {
    const { anchor } = failure;
    const { commit, isUncommitted } = explainOnce(repo, failure);
    // When the anchor's file is gone, the rest of the change shows what took its place.
    const own = pathOf(anchor) ?? '.';
    const path = repo.filesAt(own).length > 0 ? baseOf(own) : '.';
    const cited = isKind(anchor, 'quote') ? anchor.quote : isKind(anchor, 'symbol') ? anchor.symbol : '';
    if (!commit) return isUncommitted ? `Not committed yet:\n${pendingDiff(repo, path, DIFF_CHARACTERS, cited)}` : [];
    const diff = commitDiff(repo, commit.hash, path, DIFF_CHARACTERS, cited);
    const isFirst = !introduced.has(commit.hash);
    introduced.add(commit.hash);
    return `Commit ${shortHash(commit.hash)}: ${isFirst ? diff : diff.replace(/^.*?(?=\n--- )/s, '[message above]')}`;
  });
  return [...new Set(items)];
}
