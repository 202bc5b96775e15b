import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, parseDocument } from 'yaml';
import { frontMatterSpan } from '../../markdown/blocks.js';
import { type FrontMatter, isMapping } from '../../markdown/front-matter.js';
import { writeFrontMatter } from '../../markdown/write-front-matter.js';
import { parseHostYaml } from '../../targets/claude/host-yaml.js';
import { lineEndOf } from '../../text/lines.js';
import type { Merged } from './merge-body.js';

// The host loads front matter that is not valid YAML as a whole, so entries are cut out by line and parsed one at a time.
const entriesOf = (yaml: string): string[] => yaml.split(/^(?=[^\s#-])/m);

function valuesIn(yaml: string): FrontMatter | undefined {
  const parsed = parseHostYaml(yaml.replaceAll('\r\n', '\n'));
  if (!('value' in parsed && isMapping(parsed.value))) return undefined;
  const entries = entriesOf(yaml);
  return parsed.rescued && entries.length > 1 ? Object.assign({}, ...entries.map(valuesIn)) : parsed.value;
}

export function frontMatterOf(text: string): FrontMatter {
  const span = frontMatterSpan(text);
  return (span && valuesIn(text.slice(span.from, span.to))) ?? {};
}

/** Sets each key that differs between `base` and `wanted`, unless the user changed or deleted it. `kept` names those keys. */
export function mergeFrontMatter(base: FrontMatter, wanted: FrontMatter, text: string): Merged {
  const { from, to } = frontMatterSpan(text) ?? { from: 0, to: 0 };
  let yaml = text.slice(from, to);
  const kept: string[] = [];
  for (const key of Object.keys({ ...base, ...wanted })) {
    const current = valuesIn(yaml);
    if ([base[key], current?.[key]].some((value) => isDeepStrictEqual(value, wanted[key]))) continue;
    const isOurs = current !== undefined && isDeepStrictEqual(current[key], base[key]);
    const changed = isOurs ? withValue(yaml, key, wanted[key], lineEndOf(text)) : undefined;
    // Reading it back catches the YAML that a splice cannot handle, such as an alias of the old value.
    const readsBack = (result: string) =>
      isDeepStrictEqual({ [key]: undefined, ...valuesIn(result) }, { ...current, [key]: wanted[key] });
    if (changed !== undefined && readsBack(changed)) yaml = changed;
    else kept.push(key);
  }
  return { text: text.slice(0, from) + yaml + text.slice(to), kept };
}

/** Undefined when the value cannot be replaced without losing a comment. */
function withValue(yaml: string, key: string, value: unknown, lineEnd: string): string | undefined {
  const written =
    value === undefined
      ? ''
      : writeFrontMatter({ [key]: value })
          .slice(4, -4)
          .replaceAll('\n', lineEnd);
  const entries = entriesOf(yaml);
  const index = entries.findLastIndex((entry) => /^["']?([^"':]+?)["']?\s*:/.exec(entry)?.[1] === key);
  const entry = entries[index];
  if (entry === undefined) return yaml + written;
  const { contents } = parseDocument(entry);
  const node = isMap(contents) ? contents.items[0]?.value : undefined;
  if (!isNode(node) || !node.range) return undefined;
  const start = entry.indexOf(':') + 1;
  const end = entry.slice(0, node.range[1]).trimEnd().length;
  const hasComment = /(^|\s)#/.test(entry.slice(start, /^["']/.test(entry.slice(node.range[0])) ? node.range[0] : end));
  if (hasComment) return undefined;
  const rest = entry.slice(end);
  if (value === undefined) return entries.with(index, rest.replace(/^[ \t]*(\r?\n)?/, '')).join('');
  const fresh = written.slice(written.indexOf(':') + 1).trimEnd();
  const quoted = entry[end - 1] === "'" ? fresh.replace(/^ "([^"'\\]*)"$/, " '$1'") : fresh;
  return entries.with(index, entry.slice(0, start) + quoted + rest).join('');
}
