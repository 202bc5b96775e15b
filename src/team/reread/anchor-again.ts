import { admitClaim } from '../../claims/admit.js';
import { type Anchor, anchorsOfKind, pathOf } from '../../claims/anchors/index.js';
import type { Claim } from '../../claims/claim.js';
import { confirm } from '../../claims/confirmation.js';
import { codeSpans, fileDeclaring, mentionedAnchors, symbolIn } from '../../claims/mentions.js';
import { anchorKey, anchorsInForce } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import { textOf } from '../../scan/miners/mined-files.js';
import { stripComments } from '../../syntax/comments.js';
import { linesWithWord } from '../../syntax/occurrences.js';
import { profileOf, type TeamRecord } from '../record.js';

/** The start of a quote that sets a name, such as `MAX_RETRIES =` or `timeout:`. */
const SETTING = /^[^(){};=]*?([A-Za-z_]\w*)['"]?\s*(?::?=>?|:)(?!=)/;
const MAX_QUOTE_CHARACTERS = 200;

/**
 * Anchors a claim that the user vouched for, in place of the anchors that it lost: on the new value of a setting that it quoted,
 * and on the paths, commands and names that it has in backticks. It is confirmed as the code stands.
 */
export function anchorAgain(repo: Repo, record: TeamRecord, before: Claim, vouched: Claim): Claim {
  const { text } = vouched;
  const { scope } = profileOf(record);
  const citable = { facts: () => [], sources: [], scope };
  const isSound = (anchor: Anchor) => admitClaim(repo, { text: '', basis: 'stated', anchors: [anchor] }, citable).ok;
  const standing = anchorsInForce(vouched);
  const lost = before.anchors.filter(
    (anchor) => !vouched.anchors.some((kept) => anchorKey(kept) === anchorKey(anchor)),
  );
  const mentioned = mentionedAnchors(repo, text, standing, scope);
  const named = typeof mentioned === 'string' ? [] : mentioned;
  const files = [...before.anchors, ...named].flatMap((anchor) => pathOf(anchor) ?? []);
  const declared = codeSpans(text).flatMap((mention): Anchor[] => {
    const symbol = symbolIn(mention);
    const path = symbol && fileDeclaring(repo, files, symbol);
    return path ? [{ path, symbol, mention, movable: true }] : [];
  });
  const anchors = new Map(standing.map((anchor) => [anchorKey(anchor), anchor]));
  for (const anchor of [...newSettings(repo, lost).filter(isSound), ...named, ...declared])
    if (!anchors.has(anchorKey(anchor))) anchors.set(anchorKey(anchor), anchor);
  return confirm(repo, { ...vouched, anchors: [...anchors.values()] });
}

/** For each lost quote that set a name, the one line of its file that sets that name now. */
function newSettings(repo: Repo, lost: Anchor[]): Anchor[] {
  return anchorsOfKind(lost, 'quote').flatMap((anchor) => {
    const name = SETTING.exec(anchor.quote)?.[1];
    if (name === undefined || anchor.mention !== undefined) return [];
    const code = stripComments(anchor.path, textOf(repo, anchor.path));
    const lines = code.split('\n');
    const setters = linesWithWord(code, name)
      .map((line) => (lines[line - 1] as string).trim())
      .filter((line) => SETTING.exec(line)?.[1] === name);
    const [line] = setters;
    if (line === undefined || setters.length > 1 || line.length > MAX_QUOTE_CHARACTERS) return [];
    // The quote starts at the name, or at the quotation mark before it.
    const start = line.search(new RegExp(`['"]?\\b${name}\\b`));
    return [{ ...anchor, quote: line.slice(start).replace(/[,;]$/, '') }];
  });
}
