import { hasCommit, whyHistoryIsPartial } from '../repo/git-queries.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor, Verdict } from '../scan/anchor.js';
import { checkCommand } from '../scan/commands/check.js';
import { fails, HOLDS, unknown } from '../scan/commands/verdicts.js';
import { checkDependency } from '../scan/ecosystems/index.js';
import { checkFact } from '../scan/miners/check-fact.js';
import { checkPathAnchor } from './path-anchors.js';

/** Whether an anchor holds in the project as it is now. A citation was checked when it was written, and always holds. */
export function checkAnchor(repo: Repo, anchor: Anchor): Verdict {
  if ('path' in anchor) return checkPathAnchor(repo, anchor);
  if ('command' in anchor) return checkCommand(repo, anchor.command, anchor.cwd);
  if ('dependency' in anchor) return checkDependency(repo, anchor.dependency, anchor.major);
  if (!('fact' in anchor)) return HOLDS;
  return typeof anchor.fact === 'string' ? unknown('the fact has no parameters') : checkFact(repo, anchor.fact);
}

export function checkCommit(repo: Repo, hash: string): Verdict {
  if (!/^[0-9a-f]{7,64}$/i.test(hash)) return fails(`${hash} is not a commit hash of seven or more digits`);
  if (hasCommit(repo, hash)) return HOLDS;
  const doubt = whyHistoryIsPartial(repo);
  return doubt === undefined ? fails(`there is no commit ${hash}`) : unknown(doubt);
}
