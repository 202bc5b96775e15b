import { structuredPatch } from 'diff';
import { RECORDS_FOLDER } from '../repo/layout.js';
import { isUnder } from '../repo/paths.js';
import { printable } from '../text/printable.js';
import { type Change, changesSomething } from './change.js';
import { isUneditedExport } from './export-stamp.js';

/** Past this many changed lines a diff is slow to work out, and too long to read. */
const MAX_CHANGED_LINES = 2000;

/** A plan as a person reads it: a line for each file, then a unified diff of each changed file that is no record or export. */
export function previewChanges(changes: readonly Change[]): string {
  const real = changes.filter(changesSomething);
  const files = real.filter((change) => !isRecord(change));
  const list = [...files, ...real.filter(isRecord)].map(headline).join('\n');
  return [list, ...files.filter((change) => !onlyRepeatsItsAgent(change)).flatMap(unifiedDiff)].join('\n\n');
}

/** The same, with the whole text of each new file. */
export function previewInFull(changes: readonly Change[]): string {
  const created = changes.filter((change) => change.before === null && !isRecord(change));
  return [previewChanges(changes), ...created.flatMap((change) => unifiedDiff({ ...change, before: '' }))].join('\n\n');
}

const isRecord = (change: Change): boolean => isUnder(change.path, RECORDS_FOLDER);

/** An export's diff would be that of its agent again, once for each tool. */
const onlyRepeatsItsAgent = ({ path, before }: Change): boolean => isUneditedExport(path, before ?? '');

function headline(change: Change): string {
  const action = change.before === null ? 'create' : change.after === null ? 'delete' : 'change';
  return `  ${action}  ${printable(change.path)}${isRecord(change) ? ' (record)' : ''}`;
}

function unifiedDiff({ path, before, after }: Change): string[] {
  if (before === null || after === null) return [];
  const patch = structuredPatch(path, path, before, after, '', '', { context: 3, maxEditLength: MAX_CHANGED_LINES });
  const lines = patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines.map((line) => line.replace(/\r$/, '')),
  ]) ?? [`(more than ${MAX_CHANGED_LINES} lines change)`];
  return [[`--- a/${path}`, `+++ b/${path}`, ...lines].map(printable).join('\n')];
}
