import type { CodeChange } from '../../claims/code-change.js';
import type { FileText, ReadRegion } from '../../claims/confirmation.js';
import type { Repo } from '../../repo/repo.js';
import { stripComments } from '../../syntax/comments.js';
import { redact } from '../../text/secrets.js';

const MAX_SHOWN_CHARACTERS = 120;

/** The numbered lines of some regions. The whole file is redacted first, since a line alone may lack the name that marks a secret. */
export function linesOf(repo: Repo, text: string, regions: ReadRegion[]): Array<{ line: number; code: string }> {
  const lines = redact(text, repo.root).split('\n');
  return regions
    .flatMap(({ spans }) => spans)
    .flatMap(({ from, to }) => lines.slice(from - 1, to).map((code, index) => ({ line: from + index, code })));
}

/** A sentence for each changed declaration, with the first line that is new or gone. */
export function describeChanges(repo: Repo, changes: readonly CodeChange[]): string[] {
  const sentences = changes.map((change) => {
    const { name, spans } = change.regions[0] as ReadRegion;
    const what = name === undefined ? `The code at line ${spans[0]?.from} of` : `${name}, in`;
    const place = `${what} ${change.file.path}${name === undefined ? '' : ','}`;
    return `${place} has changed since the claim was last confirmed${firstDifference(repo, change)}.`;
  });
  return [...new Set(sentences)];
}

function firstDifference(repo: Repo, { file, regions, before }: CodeChange): string {
  if (!before) return '';
  const codeOf = ({ path, text }: FileText, cited: ReadRegion[]) => linesOf(repo, stripComments(path, text), cited);
  const [now, then] = [codeOf(file, regions), codeOf(before.file, before.regions)];
  // This only chooses the line to show, so it can pass over all that a formatter might change.
  const bare = (code: string) => code.replace(/[\s'",;]/g, '');
  const notIn = (lines: typeof now, others: typeof now) => {
    const all = bare(others.map(({ code }) => code).join(''));
    return lines.find(({ code }) => !all.includes(bare(code)));
  };
  const shown = (code: string) => `\`${code.trim().slice(0, MAX_SHOWN_CHARACTERS)}\``;
  const added = notIn(now, then);
  if (added) return `: line ${added.line} now reads ${shown(added.code)}`;
  const removed = notIn(then, now);
  return removed ? `: ${shown(removed.code)} is gone` : '';
}
