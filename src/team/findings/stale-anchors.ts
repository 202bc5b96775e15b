import { type Anchor, kindNameOf, pathOf } from '../../claims/anchors/index.js';
import { claimsOf } from '../../claims/claim.js';
import { type Explanation, explainFailure } from '../../claims/explain.js';
import { anchorKey, type Failure, failureOf, isDecisive, staleClaims } from '../../claims/stale.js';
import { recordPath } from '../../repo/layout.js';
import { orUndefined } from '../../repo/or-undefined.js';
import type { Repo } from '../../repo/repo.js';
import { shortHash } from '../../text/wording.js';
import { sectionsSchema } from '../record.js';
import { teamClaims } from '../team-claims.js';
import type { Finding, FindingSource, Subject } from './finding.js';

function ruleFor(repo: Repo, failure: Failure): string {
  const { anchor } = failure;
  if (!isDecisive(failure)) return 'stale-example';
  const path = pathOf(anchor);
  return path !== undefined && repo.filesAt(path).length === 0 ? 'stale-path' : `stale-${kindNameOf(anchor)}`;
}

const newExplanations = () => new Map<string, Explanation>();

/** Several claims often rest on one anchor, and history is slow to read. */
export function explainOnce(repo: Repo, failure: Failure): Explanation {
  const known = repo.once(newExplanations);
  const key = anchorKey(failure.anchor);
  if (!known.has(key)) known.set(key, explainFailure(repo, failure));
  return known.get(key) as Explanation;
}

/** A sentence for each commit, which names it once. */
function messageFor(explanations: Explanation[]): string {
  const changes = new Map<string, Set<string>>();
  for (const { what, commit, isUncommitted } of explanations) {
    const when = commit
      ? ` (commit ${shortHash(commit.hash)}, "${commit.subject}")`
      : isUncommitted
        ? ' (not committed yet)'
        : '';
    // Several lost quotes can point to the same changed line, which is then shown once.
    changes.set(when, new Set([...(changes.get(when) ?? []), ...what.split(/; (?=line \d+ now reads)/)]));
  }
  return [...changes].map(([when, whats]) => `${[...whats].join('; ')}${when}.`).join(' ');
}

export const sentenceFor = (explanation: Explanation): string => messageFor([explanation]);

function fixFor(explanations: Explanation[], isWordedByUser: boolean): string {
  if (isWordedByUser)
    return 'The wording is yours, so correct or delete the line, then run /agent-team-creator:refresh or `agent-team refresh --accept`.';
  return explanations.every(({ replacement }) => replacement)
    ? 'Run `agent-team refresh` or /agent-team-creator:refresh to follow the rename.'
    : 'Run /agent-team-creator:refresh to redraft the claim, or delete the line.';
}

/** Whether this anchor was already in the record, and already failing, where the branch started. A claim that the branch added is the branch's fault. */
function failedAtBase({ repo, base }: Subject, record: string, anchor: Anchor): boolean {
  if (!base || failureOf(base, anchor) === undefined) return false;
  // A team that git ignores is at no commit, and belongs to no branch.
  if (!base.hasFile(record)) return !repo.hasFile(record);
  return base.once(anchorKeysIn, record).has(anchorKey(anchor));
}

function anchorKeysIn(repo: Repo, record: string): Set<string> {
  const sections = orUndefined(() => sectionsSchema.parse(JSON.parse(repo.read(record) ?? '')).sections) ?? [];
  return new Set(claimsOf(sections).flatMap(({ anchors }) => anchors.map(anchorKey)));
}

/** One finding for each stale claim. */
function find(subject: Subject): Finding[] {
  const { repo, base } = subject;
  return staleClaims(repo, teamClaims(subject)).map(({ file, record, origin, line, text, failures, isWrong }) => {
    const decisive = failures.filter((failure) => !isWrong || isDecisive(failure));
    const fresh = decisive.filter(({ anchor }) => !failedAtBase(subject, recordPath(record.name), anchor));
    const shown = fresh.length > 0 ? fresh : decisive;
    const explanations = shown.map((failure) => explainOnce(repo, failure));
    const commit = explanations.find((explanation) => explanation.commit)?.commit;
    return {
      file,
      line,
      rule: ruleFor(repo, shown[0] as Failure),
      severity: isWrong ? 'error' : 'warning',
      message: messageFor(explanations),
      fix: fixFor(explanations, origin === 'user'),
      claim: text,
      ...(commit && { commit }),
      ...(base && { preexisting: fresh.length === 0 }),
    };
  });
}

export const staleAnchors: FindingSource = {
  rules: {
    'stale-path': 'A file or folder that a claim rests on is gone.',
    'stale-symbol': 'A symbol that a claim rests on is no longer in its file.',
    'stale-quote': 'Code or text that a claim rests on has changed.',
    'stale-absent': 'Text that a claim says is nowhere has appeared.',
    'stale-command': 'A command runs a script, target or file that is gone.',
    'stale-dependency': 'A dependency was removed, or is at another major version.',
    'stale-fact': 'A mirror, generated output or habit of changing together has ended.',
    'stale-example': 'Code that supports or illustrates a claim has changed or moved.',
  },
  find,
};
