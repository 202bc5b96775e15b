import { normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor } from '../scan/anchor.js';
import type { Fact } from '../scan/facts.js';
import { isSecretFile, privateDataIn } from '../text/secrets.js';
import { checkAnchor, checkCommit } from './check-anchor.js';
import type { Claim } from './claim.js';
import { mentionedAnchors } from './mentions.js';
import { MAX_ANCHOR_FILES, type PathAnchor, readsContents, spansIn } from './path-anchors.js';

/** What a claim may cite, beyond the project's files. */
export interface Citable {
  facts: () => Fact[];
  sources: string[];
  scope: string[];
}

/** A quote that stands more often than this would still be found after the line that matters had changed. */
const MAX_QUOTE_OCCURRENCES = 4;
const KEYWORD =
  /^(.|if|else|for|while|return|const|let|var|func|function|fn|def|class|type|import|from|export|default|public|private|static|async|await|new|true|false|null|nil|none|self|this|err|end|the|and|not|is|in|of|to)$/i;

type Admitted = { ok: true; anchors: Anchor[] } | { ok: false; reason: string };

/** The gate before any write: whether a claim may stand, and its anchors as a record stores them. */
export function admitClaim(repo: Repo, claim: Pick<Claim, 'text' | 'anchors' | 'basis'>, citable: Citable): Admitted {
  const refuse = (reason: string): Admitted => ({ ok: false, reason });
  const leak = privateDataIn(claim.text, repo.root);
  if (leak) return refuse(`it holds ${leak}`);
  const anchors: Anchor[] = [];
  // Anchors taken from an earlier wording are worked out again from this one.
  for (const given of claim.anchors.filter(({ mention }) => mention === undefined)) {
    const settled = settle(given, citable);
    if (typeof settled === 'string') return refuse(settled);
    anchors.push(...settled);
  }
  if (anchors.length === 0 && claim.basis !== 'stated') return refuse('it has no anchor');
  for (const anchor of anchors) {
    const fault = faultOf(repo, anchor, citable);
    if (fault) return refuse(fault);
  }
  const mentioned = mentionedAnchors(repo, claim.text, anchors, citable.scope);
  return typeof mentioned === 'string' ? refuse(mentioned) : { ok: true, anchors: [...anchors, ...mentioned] };
}

/** Paths take their plain form, and a fact's id gives way to what can be tested with no scan. */
function settle(anchor: Anchor, citable: Citable): Anchor[] | string {
  if ('path' in anchor) return [{ ...anchor, path: normalisePath(anchor.path) ?? anchor.path }];
  if ('command' in anchor) return [{ ...anchor, cwd: normalisePath(anchor.cwd ?? '.') ?? anchor.cwd }];
  if (!('fact' in anchor) || typeof anchor.fact !== 'string') return [anchor];
  const fact = citable.facts().find(({ id }) => id === anchor.fact);
  if (fact?.parameters) return [{ ...anchor, fact: fact.parameters }];
  if (!fact?.anchors.length) return `no checked fact has the id ${anchor.fact}`;
  return fact.anchors.map((own) => (anchor.example ? { ...own, example: true } : own));
}

function faultOf(repo: Repo, anchor: Anchor, citable: Citable): string | undefined {
  const leak = privateDataIn(Object.values(anchor).join('\n'), repo.root);
  if (leak) return `an anchor holds ${leak}`;
  if ('source' in anchor)
    return citable.sources.includes(anchor.source) ? undefined : `no source has the id ${anchor.source}`;
  if ('path' in anchor && readsContents(anchor) && isSecretFile(anchor.path))
    return `${anchor.path} may hold secrets, so it is never cited`;
  const verdict = 'commit' in anchor ? checkCommit(repo, anchor.commit) : checkAnchor(repo, anchor);
  if (verdict.status === 'fails') {
    const isFragment = 'quote' in anchor && repo.read(anchor.path)?.includes(anchor.quote) && !anchor.within;
    return isFragment ? `${verdict.reason} as whole words; quote each name in full` : verdict.reason;
  }
  return 'path' in anchor && readsContents(anchor) ? weaknessOf(repo, anchor) : undefined;
}

/** Why an anchor that does not fail could never raise an alarm either. */
function weaknessOf(repo: Repo, anchor: PathAnchor): string | undefined {
  const files = repo.filesAt(anchor.path);
  if (files.length > MAX_ANCHOR_FILES)
    return `${anchor.path} has more than ${MAX_ANCHOR_FILES} files; name a smaller folder`;
  const unread = files.length === 1 && repo.skipped.get(anchor.path);
  if (unread) return `${anchor.path} cannot be checked: ${unread}`;
  if (!('quote' in anchor)) return undefined;
  const words = anchor.quote.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const isBare = words.length <= 2 && words.every((word) => KEYWORD.test(word)) && anchor.within === undefined;
  const isFrequent = files.some((file) => spansIn(file, repo.read(file) ?? '', anchor).length > MAX_QUOTE_OCCURRENCES);
  if (!isBare && !isFrequent) return undefined;
  return `"${anchor.quote}" is too common in ${anchor.path} to pin anything; quote more, or name the symbol in "within"`;
}
