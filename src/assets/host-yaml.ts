import { parseDocument } from 'yaml';

/** `line` counts from 1 within the YAML. `rescued` means that only the host's second try parses it. */
export type HostYaml = { value: unknown; rescued: boolean } | { error: string; line: number };

/** Parses front matter as the host does: as written, and failing that with awkward one-line values quoted. */
export function parseHostYaml(source: string): HostYaml {
  const first = parseOnce(source, false);
  return 'value' in first ? first : parseOnce(source.split('\n').map(rescueLine).join('\n'), true);
}

function parseOnce(source: string, rescued: boolean): HostYaml {
  const document = parseDocument(source, { uniqueKeys: false, merge: true, prettyErrors: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error) return { error: error.message, line: source.slice(0, error.pos[0]).split('\n').length };
  try {
    return { value: document.toJS(), rescued };
  } catch {
    return { error: 'A value starts with * but is no usable alias', line: 1 };
  }
}

function rescueLine(line: string): string {
  const [, key, value] = /^([A-Za-z_-]+):\s+(.+)$/.exec(line) ?? [];
  if (value === undefined) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
  const isQuoted = /^(["']).*\1$/.test(value);
  const isAwkward = /[[\]{}*&#!|>%@`]|: /.test(value);
  return isAwkward && !isQuoted ? `${key}: "${value.replace(/["\\]/g, '\\$&')}"` : line;
}
