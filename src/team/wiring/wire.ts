import { mapClaims } from '../../claims/claim.js';
import type { Change } from '../../plan/change.js';
import { PlannedFiles } from '../../plan/planned-files.js';
import type { Repo } from '../../repo/repo.js';
import { renderAgent } from '../../targets/claude/render/agent.js';
import type { Team } from '../read-team.js';
import { type AgentRecord, agentPath, recordPath, serialiseRecord } from '../record.js';
import { mergeWiredKeys } from './agent-keys.js';
import { GUARD_FILE, installGuard, isGuardWanted } from './committed-guard.js';
import { createEntrances, entrancePath } from './entrances.js';
import { obstacles } from './obstacles.js';
import { outputsFor } from './outputs.js';
import { serversFor } from './servers.js';
import { type Sharing, shareClaims } from './sharing.js';
import { skillPath } from './skill-names.js';

/** How one agent is wired, for the user. */
export interface Wired {
  wiring: Array<{ file: string; purpose: string }>;
  servers: string[];
}

function withoutShared(record: AgentRecord, { claims }: Sharing): AgentRecord {
  const isShared = (text: string) => claims.some((claim) => claim.text === text);
  const sections = mapClaims(record.sections, (claim) => (isShared(claim.text) ? undefined : claim));
  return { ...record, sections, lines: renderAgent({ ...record, sections }).split('\n') };
}

/** Plans the files of new agents together with their wiring. No file that exists is changed, but for our own guard. */
export function planWiredAgents(repo: Repo, team: Team, records: AgentRecord[]) {
  const wiringFiles = new PlannedFiles(repo.root);
  const sharing = shareClaims(wiringFiles, repo, team, records);
  const isGuarded = records.length > 0 && isGuardWanted(wiringFiles, repo.settings);
  if (isGuarded) installGuard(wiringFiles);
  const changes: Change[] = [];
  const wired = new Map<string, Wired>();
  for (const whole of records) {
    const skills = sharing?.agents.includes(whole) ? [sharing.skill] : [];
    const own = sharing && skills.length > 0 ? withoutShared(whole, sharing) : whole;
    const servers = serversFor(repo, own);
    const { record, text } = mergeWiredKeys(own, own.lines.join('\n'), { skills, servers, isGuarded });
    const wiring = createEntrances(wiringFiles, repo, team, record);
    const stored = serialiseRecord({
      ...record,
      wiring,
      outputs: outputsFor(repo, record, [...team.records, ...records]),
    });
    changes.push(
      { path: agentPath(record.name), before: null, after: text },
      { path: recordPath(record.name), before: null, after: stored },
    );
    const files = [
      ...wiring.map((entrance) => ({
        file: entrancePath(entrance),
        purpose:
          entrance.kind === 'rule'
            ? 'points Claude to this agent when it reads a file in its scope'
            : `/${entrance.name} runs its recipe`,
      })),
      ...skills.map((skill) => ({ file: skillPath(skill), purpose: 'preloads the claims that it shares' })),
      ...(isGuarded ? [{ file: GUARD_FILE, purpose: 'guards it without the plugin' }] : []),
    ];
    wired.set(record.name, { wiring: files, servers });
  }
  return { changes: [...changes, ...wiringFiles.changes], wired, notes: obstacles(wiringFiles, repo) };
}
