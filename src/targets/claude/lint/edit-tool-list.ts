import { isDeepStrictEqual } from 'node:util';
import { splitAsHost } from '../host-split.js';
import { declaredTools, toolName } from '../tools.js';
import { type LintedFile, lineOf } from './linted-file.js';

const ENTRY = /(["']?)(?<![\w(*-])([A-Za-z][\w-]*)(\([^)]*\))?\1(,[ \t]*|[ \t]+(?=[A-Za-z]))?/g;

/** Renames entries of a list of tools, or with `null` deletes them, in whichever form the list is written. */
export function editToolList(file: LintedFile, key: string, edit: (name: string) => string | null): string | undefined {
  const lines = file.exact.split(/(?<=\n)/);
  const from = lineOf(file, key) - 1;
  const length = lines.slice(from + 1).findIndex((line) => !/^([ \t#]|- |\r?\n)/.test(line)) + 1;
  // The patterns below take quadratic time on a long run of spaces.
  if (lines.slice(from, from + length).some((line) => /\s{100}/.test(line))) return undefined;
  const edited = lines.slice(from, from + length).map((line, index) => {
    const [, lead = '', value = '', tail = ''] =
      (index === 0 ? /^([^:]*:)(.*?)(\s+#.*|\s*)$/s : /^()(.*?)((?:^|\s+)#.*|\s*)$/s).exec(line) ?? [];
    let next = value.replace(ENTRY, (entry, _quote, name: string) => {
      const now = edit(name);
      return now === null ? '' : entry.replace(name, now);
    });
    if (next === value) return line;
    if (!/,\s*[\]"']?$/.test(value)) next = next.replace(/,?[ \t]*([\]"']?)$/, '$1');
    if (index > 0 && /^\s*-?$/.test(next)) return tail.includes('#') ? tail : '';
    return lead + next + tail;
  });
  const text = lines.toSpliced(from, length, ...edited).join('');
  const meant = declaredTools(file.frontMatter[key])?.flatMap((entry) => {
    const now = edit(toolName(entry));
    return now === null ? [] : entry.replace(toolName(entry), now);
  });
  return isDeepStrictEqual(declaredTools(splitAsHost(text).frontMatter[key]), meant) ? text : undefined;
}
