import { type Document, parseDocument, visit, type YAMLError } from 'yaml';
import { lineAt } from '../../text/lines.js';

/** `line` counts from 1 within the YAML. `rescued` means that only the host's second try parses it. */
type HostYaml = { value: unknown; rescued: boolean } | { error: string; line: number };

const MAX_CHARACTERS = 64 * 1024;
const ONE_LINE = /^([A-Za-z_-]+):\s+(.+)$/;
const MEANS_MORE_THAN_TEXT = /^[{&!|>#]|^\*\S|^\[(?!.*\])|\s#/;

const parsed = new Map<string, HostYaml>();

/** An agent and its record mostly hold the same front matter, so each text is parsed once. */
export function parseHostYaml(source: string): HostYaml {
  const yaml = parsed.get(source) ?? parseAsHost(source);
  parsed.set(source, yaml);
  // A caller may set keys in what it gets.
  const hasKeys = 'value' in yaml && yaml.value && Object.getPrototypeOf(yaml.value) === Object.prototype;
  return hasKeys ? { ...yaml, value: { ...(yaml.value as object) } } : yaml;
}

/** Parses front matter as the host does: as written, and failing that with awkward one-line values quoted. */
function parseAsHost(source: string): HostYaml {
  if (source.length > MAX_CHARACTERS) return { error: 'It is larger than 64 KB', line: 1 };
  const first = parseOnce(source, false);
  if ('value' in first) return first;
  const second = parseOnce(source.split('\n').map(rescueLine).join('\n'), true);
  return 'value' in second || !source.includes('\r\n') ? second : (rescueCrlf(source) ?? second);
}

/** The host's third try, for CRLF files, whose lines the second does not quote. It is given up if quoting changes a value's meaning. */
function rescueCrlf(source: string): HostYaml | undefined {
  const lines = source.split(/\r?\n/);
  const third = parseOnce(lines.map(rescueLine).join('\n'), true);
  if (!('value' in third)) return undefined;
  const changesMeaning = (line: string) => {
    const [, key = '', value] = ONE_LINE.exec(line) ?? [];
    if (value === undefined || rescueLine(line) === line) return false;
    if (MEANS_MORE_THAN_TEXT.test(value)) return true;
    const alone = parseOnce(line, false);
    const now = Object(third.value)[key];
    return 'value' in alone && (typeof now !== 'string' || Object(alone.value)[key] !== now.trim());
  };
  return lines.some(changesMeaning) ? undefined : third;
}

function parseOnce(source: string, rescued: boolean): HostYaml {
  const document = parseDocument(source, { uniqueKeys: false, merge: true, prettyErrors: false, logLevel: 'error' });
  const failure = (error: string, offset: number) => ({ error, line: lineAt(source, offset) });
  const error = document.errors.find((each) => !isTolerated(each, source));
  if (error) return failure(error.message, error.pos[0]);
  const refused = refusedScalar(document, source);
  if (refused) return failure(...refused);
  if (source.includes('\r\n')) keepQuotedBreaks(document, source);
  try {
    return { value: document.toJS(), rescued };
  } catch {
    return failure('A value starts with * but is no usable alias', Math.max(0, source.search(/[:,[-] *\*/)));
  }
}

// The next three functions are where the host's parser and ours differ.

const isTolerated = ({ code, pos }: YAMLError, source: string): boolean =>
  code === 'BAD_SCALAR_START' && source[pos[0]] === ',';

function refusedScalar(document: Document, source: string): [string, number] | undefined {
  let refused: [string, number] | undefined;
  visit(document, {
    Scalar(role, { type, range }) {
      const [start = 0, end] = range ?? [];
      const written = source.slice(start, end);
      if (role === 'key' && written === '') refused ??= ['A line starts with a colon', start];
      if (type === 'QUOTE_DOUBLE' && /(?<!\\)(\\\\)*\\"$/.test(written)) refused ??= ['Missing closing "quote', start];
    },
  });
  return refused;
}

/** Within double quotes a CRLF stays a line break, where an LF becomes a space. */
function keepQuotedBreaks(document: Document, source: string): void {
  visit(document, {
    Scalar(_, scalar) {
      const written =
        scalar.type === 'QUOTE_DOUBLE' && scalar.range ? source.slice(scalar.range[0], scalar.range[1]) : '';
      if (!written.includes('\r\n')) return;
      scalar.value = parseDocument(
        written.replace(/\r\n(?:[ \t]*\r\n)*/g, '\r\n$&').replace(/(?<!\\)\\\r\n\r\n/g, '\\n\\\r\n'),
      ).toJS();
    },
  });
}

function rescueLine(line: string): string {
  const [, key, value] = ONE_LINE.exec(line) ?? [];
  if (value === undefined) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
  const isQuoted = /^(["']).*\1$/.test(value);
  const isList = /^\[.*\]$/.test(value) && 'value' in parseOnce(value, false);
  const isAwkward = /[[\]{}*&#!|>%@`]|: /.test(value);
  return isAwkward && !isQuoted && !isList ? `${key}: "${value.replace(/["\\]/g, '\\$&')}"` : line;
}
