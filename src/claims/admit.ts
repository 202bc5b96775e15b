import type { Repo } from '../repo/repo.js';
import { privateDataIn } from '../text/secrets.js';
import { type Anchor, kindOf, markAnchor, pathOf } from './anchors/index.js';
import type { Citable } from './anchors/kind.js';
import type { Claim } from './claim.js';
import { mentionedAnchors } from './mentions.js';

type Admitted = { ok: true; anchors: Anchor[] } | { ok: false; reason: string };

/** Decides whether a claim may be written, and gives its anchors as a record stores them. */
export function admitClaim(repo: Repo, claim: Pick<Claim, 'text' | 'anchors' | 'basis'>, citable: Citable): Admitted {
  const refuse = (reason: string): Admitted => ({ ok: false, reason });
  const leak = privateDataIn(claim.text, repo.root);
  if (leak) return refuse(`it holds ${leak}`);
  const anchors: Anchor[] = [];
  // Anchors taken from an earlier wording are worked out again from this one.
  for (const given of claim.anchors.filter(({ mention }) => mention === undefined)) {
    const stored = kindOf(given).toStored?.(given, citable) ?? [given];
    if (typeof stored === 'string') return refuse(stored);
    anchors.push(...stored.map((anchor) => markAnchor(repo, anchor)));
  }
  if (anchors.length === 0 && claim.basis !== 'stated') return refuse('it has no anchor');
  for (const anchor of anchors) {
    const fault = whyRefused(repo, anchor, citable);
    if (fault) return refuse(fault);
  }
  const mentioned = mentionedAnchors(repo, claim.text, anchors, citable.scope);
  return typeof mentioned === 'string' ? refuse(mentioned) : { ok: true, anchors: [...anchors, ...mentioned] };
}

function whyRefused(repo: Repo, anchor: Anchor, citable: Citable): string | undefined {
  const leak = privateDataIn(Object.values(anchor).join('\n'), repo.root);
  if (leak) return `an anchor holds ${leak}`;
  const path = pathOf(anchor);
  if (path !== undefined && repo.isExcluded(path)) return `the settings exclude ${path}, so it is never cited`;
  const kind = kindOf(anchor);
  if (kind.whyRefused) return kind.whyRefused(repo, anchor, citable);
  const verdict = kind.check(repo, anchor);
  return verdict.status === 'fails' ? verdict.reason : undefined;
}
