import type { Profile } from '../../claims/draft.js';
import { renderAgent } from '../../targets/claude/render/agent.js';
import { readWiredKeys, withWiredKeys } from '../../targets/claude/render/wired-keys.js';
import { rulePaths } from '../../targets/claude/render/wiring.js';
import type { WiredKeys } from '../../targets/target.js';
import { today } from '../create/new-agent.js';
import { mergeFile } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import type { AgentRecord } from '../record.js';

export const wiredKeysIn = (text: string): WiredKeys => readWiredKeys(frontMatterOf(text));

/** As last generated, whatever the user has made of them since. */
export const wiredKeysOf = ({ lines }: AgentRecord): WiredKeys => wiredKeysIn(lines.join('\n'));

/** The agent's file and record with these keys, and with this release's fixed lines, merged around the user's edits. */
export function mergeWiredKeys(record: AgentRecord, text: string, keys: WiredKeys) {
  const frontMatter = withWiredKeys(frontMatterOf(record.lines.join('\n')), record.role, keys);
  const parts = partsOf({ ...record, lines: renderAgent(record).split('\n') });
  const { lines, isChanged, ...merged } = mergeFile(record, { frontMatter, parts }, text, today());
  return { ...merged, record: { ...record, lines, generatedAt: isChanged ? today() : record.generatedAt } };
}

/** Only a specialist's claims are for whoever edits its files. A reviewer's or an architect's tell it to change nothing. */
export const pathsFor = ({ role, scope }: Profile): string[] => (role === 'specialist' ? rulePaths(scope) : []);
