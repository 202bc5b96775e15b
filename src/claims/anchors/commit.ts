import type * as z from 'zod/mini';
import { hasCommit, whyHistoryIsPartial } from '../../repo/git-queries.js';
import { type AnchorKind, anchorWith, NEVER_STALE, text } from './kind.js';

const schema = anchorWith({ commit: text });

/** A commit that shows the claim: `{commit: "4be1c07"}`. */
export const commit: AnchorKind<z.infer<typeof schema>> = {
  ...NEVER_STALE,
  schema,
  whyRefused(repo, { commit: hash }) {
    if (!/^[0-9a-f]{7,64}$/i.test(hash)) return `${hash} is not a commit hash of seven or more digits`;
    return hasCommit(repo, hash) || whyHistoryIsPartial(repo) ? undefined : `there is no commit ${hash}`;
  },
};
