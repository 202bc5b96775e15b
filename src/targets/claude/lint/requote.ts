import { escapeDashes } from '../../../markdown/write-front-matter.js';
import { lineEndOf } from '../../../text/lines.js';
import { parseHostYaml } from '../host-yaml.js';
import { descriptionLines, HOST_KEYS, intendedFrontMatter } from './intended.js';

const quoted = (text: string): string => escapeDashes(JSON.stringify(text));
const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';
/** A line that looks like a setting. One that is indented or misspelt must not be quoted into the description, or the agent would run without it. */
const SETTING = new RegExp(`^\\W*([\\w -]*tools?[\\w-]*|${HOST_KEYS.join('|')})["']?\\s*:`, 'i');

function parsed(entry: string): string | undefined {
  const yaml = parseHostYaml(entry);
  const values = 'value' in yaml && !yaml.rescued ? Object.values(Object(yaml.value)) : [];
  return values.length === 1 && typeof values[0] === 'string' ? values[0] : undefined;
}

/** The text within quotes that YAML refuses. Its backslashes are kept, since they are likely literal, as in a Windows path. */
function unquoted(text: string): string {
  if (/^'.*'$/s.test(text)) return text.slice(1, -1).replaceAll("''", "'");
  const isOneQuotation = /^".*"$/s.test(text);
  return isOneQuotation ? text.slice(1, -1).replace(/\\(["\\])(?!$)|\\(["\\])$/g, '$1$2') : text;
}

/** A description's value as valid YAML lines, from its `first` line and any `more`. Undefined if it needs no change. */
function rewritten(first: string, more: string[]): string[] | undefined {
  const entry = `description: ${[first, ...more].join('\n')}\n`;
  const sound = parsed(entry);
  const isBlock = /^[|>][+-]?\d?$/.test(first);
  const isPlain = !isBlock && !/^["']/.test(first);
  const losesText = isPlain && /\s#|^[#&!]/.test([first, ...more].join('\n'));
  if (sound !== undefined && !losesText) {
    if (!entry.includes('---')) return undefined;
    return first.startsWith('"') ? [first, ...more].map(escapeDashes) : [quoted(sound)];
  }
  const written = more.filter((line) => line.trim() !== '');
  const indent = written.map(indentOf).sort((a, b) => a.length - b.length)[0] ?? '';
  const text = unquoted(
    [...(isBlock || first === '' ? [] : [first]), ...more.map((line) => line.slice(indent.length))].join('\n').trim(),
  );
  if (more.length === 0 || text.includes('---')) return [quoted(text)];
  const margin = /^ +$/.test(indent) ? indent : '  ';
  return [isBlock ? first : '|-', ...text.split('\n').map((line) => (line === '' ? '' : margin + line))];
}

/** The file with its description written so that the host reads the whole of it. Nothing else changes. */
export function requoteDescription(exact: string): string | undefined {
  const intended = intendedFrontMatter(exact);
  const span = intended && descriptionLines(intended);
  if (!intended || !span) return undefined;
  const [head = '', ...more] = intended.lines.slice(span.from, span.to).map((line) => line.replace(/\r?\n$/, ''));
  const first = head.slice('description:'.length).trim();
  if (more.some((line) => SETTING.test(line)) || (first === '' && more.length === 0)) return undefined;
  const value = rewritten(first, more);
  if (!value) return undefined;
  const end = lineEndOf(intended.lines[span.from] as string);
  return intended.lines.toSpliced(span.from, span.to - span.from, `description: ${value.join(end)}${end}`).join('');
}

/** The file with no three dashes left in the comments and the description of its front matter. */
export function breakUpDashes(exact: string): string | undefined {
  const intended = intendedFrontMatter(exact);
  if (!intended) return undefined;
  const span = descriptionLines(intended) ?? { from: 0, to: 0 };
  const isComment = (line: string, index: number) =>
    index < intended.closing && /^\s*#/.test(line) && (index < span.from || index >= span.to);
  const text = intended.lines
    .map((line, index) =>
      isComment(line, index) ? line.replace(/-{3,}/g, (dashes) => '='.repeat(dashes.length)) : line,
    )
    .join('');
  const isInDescription = intended.lines.slice(span.from, span.to).some((line) => line.includes('---'));
  return isInDescription ? requoteDescription(text) : text;
}
