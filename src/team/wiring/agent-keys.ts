import { readWiredKeys, withWiredKeys } from '../../targets/claude/render/wired-keys.js';
import type { WiredKeys } from '../../targets/target.js';
import { today } from '../create/new-agent.js';
import { mergeFile } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import type { AgentRecord } from '../record.js';

export const wiredKeysIn = (text: string): WiredKeys => readWiredKeys(frontMatterOf(text));

/** As last generated, whatever the user has made of them since. */
export const wiredKeysOf = ({ lines }: AgentRecord): WiredKeys => wiredKeysIn(lines.join('\n'));

/** The agent's file and record with these keys, merged around the user's edits. */
export function mergeWiredKeys(record: AgentRecord, text: string, keys: WiredKeys) {
  const frontMatter = withWiredKeys(frontMatterOf(record.lines.join('\n')), record.role, keys);
  const { lines, isChanged, ...merged } = mergeFile(record, { frontMatter, parts: partsOf(record) }, text, today());
  return { ...merged, record: { ...record, lines, generatedAt: isChanged ? today() : record.generatedAt } };
}
