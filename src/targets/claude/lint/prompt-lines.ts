export interface Prompt {
  body: string;
  /** The line of the file on which `body` starts. */
  bodyLine: number;
}

export interface PromptLine {
  text: string;
  line: number;
  /** The language of the code block that it stands in, which may be empty. */
  fence?: string;
  /** The heading that it stands under. */
  heading: string;
}

/** Past this a line is data, not an instruction, and slow to search. */
const MAX_LINE_LENGTH = 2000;

const known = new WeakMap<Prompt, PromptLine[]>();

/** The lines that hold text, each with its place. */
export function promptLines(prose: Prompt): PromptLine[] {
  if (!known.has(prose)) known.set(prose, splitBody(prose));
  return known.get(prose) as PromptLine[];
}

function splitBody({ body, bodyLine }: Prompt): PromptLine[] {
  const lines: PromptLine[] = [];
  let open: { marks: string; language: string } | undefined;
  let heading = '';
  for (const [index, text] of body.split(/\r?\n/).entries()) {
    if (text === '' || text.length > MAX_LINE_LENGTH) continue;
    const [, marks, language = ''] = /^\s*(`{3,}|~{3,})\s*([\w-]*)[^`]*$/.exec(text) ?? [];
    if (marks && !open) open = { marks, language: language.toLowerCase() };
    else if (marks && open && marks.startsWith(open.marks) && language === '') open = undefined;
    else {
      if (!open && text.startsWith('#')) heading = text;
      lines.push({ text, line: bodyLine + index, fence: open?.language, heading });
    }
  }
  return lines;
}

export const isShell = (fence: string): boolean => /^(|sh|bash|zsh|shell|console|powershell)$/.test(fence);
