import type { FrontMatter } from '../../markdown/front-matter.js';
import type { Tracked } from './locate.js';
import { mergeBody } from './merge-body.js';
import { frontMatterOf, mergeFrontMatter } from './merge-front-matter.js';
import type { GeneratedBlock } from './parts.js';

/** What a tracked file would hold if nobody had edited it. */
export interface Wanted {
  frontMatter: FrontMatter;
  parts: GeneratedBlock[];
}

export interface MergedFile {
  /** The user's file. */
  text: string;
  /** The new text as generated, for the record. */
  lines: string[];
  /** Whether the file says anything new. Only then does `generated_at` move. */
  isChanged: boolean;
  /** A sentence for each change that gave way to the user's text. */
  conflicts: string[];
}

/** A three-way merge of any tracked Markdown file. `date` is the day to give as `generated_at`. */
export function mergeFile(tracked: Tracked, wanted: Wanted, text: string, date: string): MergedFile {
  const generated = tracked.lines.join('\n');
  const base = frontMatterOf(generated);
  const merge = (into: string, generatedAt: unknown) => {
    const body = mergeBody(tracked, wanted.parts, into);
    const head = mergeFrontMatter(base, { ...wanted.frontMatter, generated_at: generatedAt }, body.text);
    const conflicts = [
      ...head.kept.filter((key) => key !== 'generated_at').map((key) => `Your \`${key}\` stays as you wrote it.`),
      ...body.kept.map((part) => `Your version stays of: ${part}`),
    ];
    return { text: head.text, conflicts };
  };
  const isChanged = merge(text, base.generated_at).text !== text;
  const generatedAt = isChanged && 'generated_at' in base ? date : base.generated_at;
  return { ...merge(text, generatedAt), lines: merge(generated, generatedAt).text.split('\n'), isChanged };
}
