import { createHash } from 'node:crypto';
import { GENERATOR } from '../repo/layout.js';

// An export says in one comment that it is ours, so there is no list of exports for two branches to disagree on. The comment
// ends with two checksums. The first is of the exact text, and shows whether the export is behind. The second leaves out what
// a checkout or a formatter changes, and shows whether someone edited it.

const NOTICE = `Exported by ${GENERATOR} from .*?\\. Make changes there\\.`;
const STAMP = new RegExp(`^(\\uFEFF?(?:# |<!-- )${NOTICE})(?: ([0-9a-f]{8})-([0-9a-f]{8}))?`, 'm');

const checksum = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** The path counts, so that a copy under another name is the user's. A formatter may swap `_` and `*`. */
function looseChecksum(path: string, text: string): string {
  const plain = text.replace(STAMP, '$1').replace(/[\s'"\\,]/g, '');
  return checksum(path + plain.replaceAll('_', '*'));
}

/** The text of an export, with the notice that `render` is given completed by its checksums. */
export function stamped(path: string, source: string, render: (notice: string) => string): string {
  // A file's name must not be able to end the comment or the front matter.
  const shown = source.replace(/[\p{Cc}\p{Zl}\p{Zp}>]|-{2,}/gu, '?');
  const text = render(`Exported by ${GENERATOR} from ${shown}. Make changes there.`);
  return text.replace(STAMP, `$1 ${checksum(text)}-${looseChecksum(path, text)}`);
}

/** Undefined for a file that is not ours. `version` is equal in two exports that were written with the same text. */
export function readStamp(path: string, text: string): { version: string; isEdited: boolean } | undefined {
  const [, , version, loose] = STAMP.exec(text) ?? [];
  if (version === undefined) return undefined;
  return { version, isEdited: loose !== looseChecksum(path, text) };
}

export const isUneditedExport = (path: string, text: string): boolean => readStamp(path, text)?.isEdited === false;

export const isExport = (text = ''): boolean => STAMP.test(text);

/**
 * Whether a merge explains why an export does not fit its checksum. Either a conflict has left the notices of both
 * branches in it, or it has the text that is wanted now under the checksum of one branch.
 */
export const isMerged = (path: string, text: string, wanted: string): boolean =>
  (/^<{7} /m.test(text) && text.split('\n').filter(isExport).length > 1) ||
  looseChecksum(path, text) === looseChecksum(path, wanted);
