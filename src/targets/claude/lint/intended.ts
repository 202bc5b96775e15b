import { lineAt } from '../../../text/lines.js';
import { hostBounds, keyOn } from '../host-split.js';

// Front matter as its author meant it: up to the first line of nothing but dashes, and line by line, since it may not parse.

/** Each line keeps its own end. `lines[0]` opens the front matter, and `lines[closing]` closes it. */
interface IntendedFrontMatter {
  lines: string[];
  closing: number;
}

export function intendedFrontMatter(exact: string): IntendedFrontMatter | undefined {
  if (!hostBounds(exact)) return undefined;
  const lines = exact.split(/(?<=\n)/);
  const closing = lines.findIndex((line, index) => index > 0 && /^-{3,}\s*$/.test(line));
  return closing === -1 ? undefined : { lines, closing };
}

export const HOST_KEYS =
  `name description tools disallowedTools model effort permissionMode maxTurns skills mcpServers hooks
  memory isolation background color omitClaudeMd initialPrompt`.split(/\s+/);

/** The labels of the sample dialogues that descriptions often hold. */
export const DIALOGUE = /^(user|assistant|human|context|commentary)$/i;

/** The lines of the description, from `from` up to but not including `to`, sample dialogues and all. */
export function descriptionLines({ lines, closing }: IntendedFrontMatter): { from: number; to: number } | undefined {
  const from = lines.findIndex((line, index) => index < closing && line.startsWith('description:'));
  if (from === -1) return undefined;
  let isInExample = false;
  let to = from;
  for (let index = from; index < closing; index += 1) {
    const line = lines[index] as string;
    const key = keyOn(line);
    const isProse = key === undefined || DIALOGUE.test(key) || /^[A-Z][a-z]+$/.test(key) || isInExample;
    const isSkillsKey = /^context: *fork\s*$/.test(line);
    if (index > from && (!isProse || isSkillsKey || HOST_KEYS.includes(key?.toLowerCase() ?? ''))) break;
    isInExample = (isInExample || line.includes('<example')) && !/<\/example>(?!.*<example)/.test(line);
    if (line.trim() !== '' && (isInExample || !line.startsWith('#'))) to = index + 1;
  }
  return { from, to };
}

/** Where the host ends front matter before its author did, and the keys that are lost by it. */
export function earlyEnd(exact: string): { line: number; lost: string[] } | undefined {
  const end = hostBounds(exact)?.end ?? -1;
  if (end === -1) return undefined;
  const [rest = '', ...after] = exact.slice(end).split('\n', 400);
  const next = after.findIndex((line) => /^-{3,}\s*$/.test(line));
  const between = next === -1 ? [] : after.slice(0, next);
  const lost = between.flatMap((line) => keyOn(line) ?? []);
  const endsLine = /^-+\s*$/.test(rest);
  const isFence = exact[end - 1] === '\n' && endsLine;
  // After a proper closing line comes Markdown, whose own rules and samples must not be taken for more front matter.
  const goesOn = !between.some((line) => /^\s*(```|~~~)/.test(line)) && lost.some((key) => HOST_KEYS.includes(key));
  const isIndented = between.length > 0 && between.every((line) => /^(\s|$)/.test(line)) && /\S/.test(between.join(''));
  let isCut = true;
  if (isFence) isCut = goesOn && keyOn(between.at(-1) ?? '') !== undefined;
  else if (endsLine) isCut = goesOn || isIndented || next === 0;
  return isCut ? { line: lineAt(exact, end), lost: lost.filter((key) => !DIALOGUE.test(key)) } : undefined;
}
