import { type Anchor, isKind, pathOf } from '../../claims/anchors/index.js';
import type { Claim } from '../../claims/claim.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import { type Failure, failureOf } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import { checkCommand } from '../../scan/commands/check.js';
import { findSymbol } from '../../syntax/occurrences.js';
import { literal } from '../../text/literal.js';
import { explainOnce } from '../findings/stale-anchors.js';
import { folderOfCommands, isCommandLine } from './rename-in-text.js';

/** A claim's text before and after the renames that mend one of its anchors. */
interface Rewording {
  claim: Claim;
  failure: Failure;
  renames: Rename[];
  before: string;
  after: string;
}

const codeIn = (text: string): string[] => [...text.matchAll(/`([^`]*)`/g)].map(([, code = '']) => code);

/** A rename can be certain while its effect on a sentence is not. The claim is then left for the drafter. */
export function isRewordingInDoubt(repo: Repo, rewording: Rewording): boolean {
  const { claim, failure, renames, before, after } = rewording;
  const others = claim.anchors.filter((anchor) => pathOf(anchor) !== pathOf(failure.anchor));
  const isInDoubt = (rename: Rename) => {
    if (rename.kind !== 'symbol') return codeIn(after).some((code) => keepsBareFolder(code, rename));
    if (before !== after && others.some((anchor) => hasNamesake(repo, anchor, rename))) return true;
    // In `order.save()`, only a reader can tell whether `order` is of the type whose method was renamed.
    const isMember = new RegExp(`(?<![\\w$])[a-z_][\\w$]*(\\(\\))?(\\.|->)${literal(rename.from)}(?![\\w$])`);
    return codeIn(after).some((code) => !isCommandLine(code) && !code.includes('/') && isMember.test(code));
  };
  const isNewlyBroken = (code: string) =>
    !before.includes(`\`${code}\``) &&
    checkCommand(repo, code, folderOfCommands(failure.anchor)).status === 'fails' &&
    isCommandLine(code);
  return renames.some(isInDoubt) || (renames.some(({ kind }) => kind === 'task') && codeIn(after).some(isNewlyBroken));
}

/** In `pytest tests`, the word may be the folder that is gone. In `go test ./spec/`, the folder has been told apart from it. */
function keepsBareFolder(code: string, { kind, from, to }: Rename): boolean {
  const [program = '', ...words] = code.split(' ');
  const isTask = /^(npm|pnpm|yarn|bun|make|just|go|cargo)$/.test(program);
  return kind === 'path' && isCommandLine(code) && !isTask && words.includes(from) && !code.includes(to);
}

/** Whether another anchor of the claim is about something else of the same name, which the text may mean. */
function hasNamesake(repo: Repo, anchor: Anchor, rename: Rename): boolean {
  const path = pathOf(anchor);
  if (path === undefined) return false;
  if (repo.hasFile(path) && findSymbol(path, repo.read(path) ?? '', rename.from).length > 0) return true;
  const cited = isKind(anchor, 'symbol') ? anchor.symbol : isKind(anchor, 'quote') ? anchor.quote : '';
  const reason = applyRename(cited, rename) === cited ? undefined : failureOf(repo, anchor);
  if (reason === undefined) return false;
  const renames = explainOnce(repo, { anchor, reason }).replacement?.renames ?? [];
  return !renames.some(({ from, to }) => from === rename.from && to === rename.to);
}
