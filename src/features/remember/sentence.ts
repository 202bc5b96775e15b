import { admitClaim } from '../../claims/admit.js';
import { type Claim, idFor } from '../../claims/claim.js';
import { confirm } from '../../claims/confirmation.js';
import { MAX_CLAIM_CHARACTERS } from '../../claims/draft.js';
import { weighClaim } from '../../claims/weigh.js';
import type { Repo } from '../../repo/repo.js';
import { isSecretFile } from '../../text/secrets.js';

/** What would start a heading, a list, a quote, a rule or a block of code or HTML inside a list item. */
const BLOCK_START = /^(?=#{1,6}(?: |$)|[-+*] |[-*_=]{3}[-*_= ]*$|--|[><]|```|~~~|\[[^\]]*\]:)|(?<=^\d{1,9})(?=[.)] )/;

/** The user's words as one line of text, or what is wrong with them. */
export function readSentence(words: string): { text: string } | { problem: string } {
  const text = words.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(text)) return { problem: 'there is no sentence. Say what the team should know' };
  if (text.length > MAX_CLAIM_CHARACTERS)
    return {
      problem: `it has ${text.length} characters, and the limit is ${MAX_CLAIM_CHARACTERS}. Say one thing at a time`,
    };
  return { text: text.replace(BLOCK_START, '\\') };
}

/** The sentence as a stated claim, anchored to these files and to what it names in backticks. Or why it cannot be kept. */
export function statedClaim(repo: Repo, text: string, files: string[], scope: string[]): Claim | string {
  const cited = files.filter((path) => !isSecretFile(path)).map((path) => ({ path }));
  const admitted = admitClaim(repo, { text, anchors: cited, basis: 'stated' }, { facts: () => [], sources: [], scope });
  if (!admitted.ok) return admitted.reason;
  // As in a drafted claim, only what the words themselves name can fail a check.
  const weighed = weighClaim(repo, { id: idFor(text), text, basis: 'inferred', anchors: admitted.anchors });
  return confirm(repo, { ...weighed, basis: 'stated' });
}
