import { messageOf } from '../errors.js';
import { RECORDS_FOLDER } from '../repo/layout.js';
import { nameOf } from '../repo/paths.js';
import { listStored, readStored } from '../repo/stored.js';
import { type Assets, discoverAssets } from '../targets/claude/discover.js';
import { withoutBom } from '../text/lines.js';
import { type AgentRecord, FORMAT_VERSION, recordSchema, type SkillRecord, type TeamRecord } from './record.js';

export interface BrokenRecord {
  name: string;
  file: string;
  /** The cause and the way to recover. */
  problem: string;
}

/** What a project already has: our records, and every agent, skill and rule, whoever wrote it. */
export interface Team {
  records: AgentRecord[];
  /** The records of shared skills. */
  shared: SkillRecord[];
  broken: BrokenRecord[];
  assets: Assets;
}

export function readTeam(root: string): Team {
  const team: Team = { records: [], shared: [], broken: [], assets: discoverAssets(root) };
  for (const file of listStored(root, RECORDS_FOLDER).filter((path) => path.endsWith('.json'))) {
    const name = nameOf(file).slice(0, -'.json'.length);
    const record = readRecord(root, file, name);
    if (typeof record === 'string') team.broken.push({ name, file, problem: record });
    else if (record.kind === 'skill') team.shared.push(record);
    else team.records.push(record);
  }
  return team;
}

function readRecord(root: string, file: string, name: string): TeamRecord | string {
  const restore = `Restore it with \`git checkout -- ${file}\`, or delete it to treat the agent as hand-written.`;
  let data: { formatVersion?: unknown } | null;
  try {
    const text = withoutBom(readStored(root, file) ?? '');
    if (/^<{7} /m.test(text)) return `${file} has a merge conflict. Take the same side for it and for its agent file.`;
    data = JSON.parse(text);
  } catch (error) {
    return error instanceof SyntaxError ? `${file} is not valid JSON. ${restore}` : messageOf(error);
  }
  if (typeof data?.formatVersion === 'number' && data.formatVersion > FORMAT_VERSION) {
    return `${file} has format version ${data.formatVersion}, which is newer than this release reads. Update agent-team-creator.`;
  }
  const { data: record, error } = recordSchema.safeParse(data, { jitless: true });
  if (!record) return `${file} is damaged at ${error.issues[0]?.path.join('.') || 'the top level'}. ${restore}`;
  return record.name === name ? record : `${file} is the record of ${record.name}. Rename it to ${record.name}.json.`;
}
