// `marked` gives no line numbers, and loading it would add some 30 ms to `check`, so fences are tracked here.

export interface PromptLine {
  text: string;
  line: number;
  /** The language of the code block that it stands in, which may be empty. */
  fence?: string;
  /** The heading that it stands under. */
  heading: string;
  /** It lies within an HTML comment that starts a line. */
  isComment: boolean;
}

/** Past this a line is data, not an instruction, and slow to search. */
const MAX_LINE_LENGTH = 2000;

/** The lines of a file's body that hold text, each with its place. */
export function promptLines({ body, bodyLine }: { body: string; bodyLine: number }): PromptLine[] {
  const lines: PromptLine[] = [];
  let open: { marks: string; language: string; inner: number } | undefined;
  let heading = '';
  let isComment = false;
  for (const [index, text] of body.split(/\r?\n/).entries()) {
    if (text === '' || text.length > MAX_LINE_LENGTH) continue;
    const [, marks, language = ''] = /^\s*(`{3,}|~{3,})\s*([\w-]*)[^`]*$/.exec(text) ?? [];
    if (marks && !open) open = { marks, language: language.toLowerCase(), inner: 0 };
    else if (marks && open && marks.startsWith(open.marks)) {
      // People nest fences of one length, though Markdown does not allow it. A block that holds one is a sample of Markdown.
      if (language !== '')
        open = { marks: open.marks, language: 'markdown', inner: open.inner + Number(marks === open.marks) };
      else if (open.inner > 0) open.inner -= 1;
      else open = undefined;
    } else {
      if (!open && text.startsWith('#')) heading = text;
      isComment ||= !open && /^\s*<!--/.test(text);
      lines.push({ text, line: bodyLine + index, fence: open?.language, heading, isComment });
      isComment &&= !text.includes('-->');
    }
  }
  return lines;
}

export const isShell = (fence: string): boolean => /^(|sh|bash|zsh|shell|console|powershell)$/.test(fence);

/** A line with its code spans blanked, so that the rest keeps its place. */
export const withoutCode = (text: string): string =>
  text.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, (span) => ' '.repeat(span.length));
