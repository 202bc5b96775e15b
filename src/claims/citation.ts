import * as z from 'zod';
import { normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { findQuote } from '../syntax/occurrences.js';
import { isSecretFile, redact } from '../text/secrets.js';
import { oneLine } from './draft.js';

/** A place in today's code, for a review or a report. Unlike an anchor it has a line number, because it is read soon and never checked again. */
export const citationSchema = z.object({ file: oneLine(400), line: z.int().min(1), quote: oneLine(300) });

export type Citation = z.infer<typeof citationSchema>;

/** Models miscount lines, so the nearest line with the quote is taken, up to this far away or when it is the only one. */
const MAX_DRIFT = 15;

/** The citation with its true path and line, or why it is not to be believed. */
export function settleCitation<T extends Citation>(repo: Repo, citation: T): T | string {
  const given = citation.file.replaceAll('\\', '/');
  const root = `${repo.root.replaceAll('\\', '/')}/`;
  const file = normalisePath(given.startsWith(root) ? given.slice(root.length) : given);
  const text = file === undefined || isSecretFile(file) ? undefined : repo.read(file);
  if (file === undefined || text === undefined) {
    return `${redact(given, repo.root)} is not a file of the project that may be cited`;
  }
  const distance = (line: number) => Math.abs(line - citation.line);
  // A tool-less agent saw the text with its secrets blanked, and a project's agent saw it whole.
  const whole = findQuote(file, text, citation.quote);
  const spans = whole.length > 0 ? whole : findQuote(file, redact(text, repo.root), citation.quote);
  const lines = spans.map(({ from }) => from).sort((a, b) => distance(a) - distance(b));
  const [line] = lines;
  if (line === undefined || (lines.length > 1 && distance(line) > MAX_DRIFT)) {
    return `${file}:${citation.line} does not hold "${redact(citation.quote, repo.root)}"`;
  }
  return { ...citation, file, line, quote: redact(citation.quote, repo.root) };
}

/** Splits what an agent cited into what holds and the faults of the rest. */
export function settleCitations<T extends Citation>(
  repo: Repo,
  citations: readonly T[],
): { held: T[]; faults: string[] } {
  const settled = citations.map((citation) => settleCitation(repo, citation));
  return {
    held: settled.filter((each): each is T => typeof each !== 'string'),
    faults: settled.filter((each) => typeof each === 'string'),
  };
}
