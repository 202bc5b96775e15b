import { createHash } from 'node:crypto';
import { anchorKey, isDecisive, staleClaims } from '../claims/stale.js';
import { WORK_FOLDER } from '../repo/layout.js';
import { Repo } from '../repo/repo.js';
import { findRoot } from '../repo/root.js';
import { readSettings } from '../repo/settings.js';
import { readStored } from '../repo/stored.js';
import { writeWorkFile } from '../store/work-folder.js';
import { readTeam } from '../team/read-team.js';
import { teamClaims, teamFiles } from '../team/team-claims.js';
import { TeamPlan } from '../team/team-plan.js';
import { counted, listed } from '../text/wording.js';
import type { HookAnswer, HookEvent } from './event.js';

/** One line for each failed anchor that the user has been told of. */
const ANNOUNCED = 'announced.txt';
const MAX_REMEMBERED = 2000;

/** Tells the user, and not the model, that claims are stale. It reads no history and scans nothing. */
export async function answerSessionStart(event: HookEvent): Promise<HookAnswer> {
  const root = findRoot(event.cwd);
  if ((await readSettings(root)).startupCheck === false) return {};
  const repo = await Repo.open(root);
  const claims = teamClaims(teamFiles(new TeamPlan(root), readTeam(root)));
  const wrong = staleClaims(repo, claims).filter(({ isWrong }) => isWrong);
  const keys = wrong.flatMap(({ record, claim, failures }) =>
    failures.filter(isDecisive).map(({ anchor }) =>
      createHash('sha256')
        .update(`${record.name} ${claim.id} ${anchorKey(anchor)}`)
        .digest('base64url'),
    ),
  );
  if (!hasNews(root, keys)) return {};
  const agents = listed([...new Set(wrong.map(({ record }) => record.name))], 3);
  const systemMessage = `${counted(wrong.length, 'stale claim')} in ${agents}. /agent-team-creator:check shows what changed, and /agent-team-creator:refresh repairs it.`;
  return { output: { systemMessage } };
}

/** Remembers the keys. They outlast a repair, so that switching between branches does not repeat the notice. */
function hasNews(root: string, keys: string[]): boolean {
  if (keys.length === 0) return false;
  const announced = (readStored(root, `${WORK_FOLDER}/${ANNOUNCED}`) ?? '').split('\n').filter(Boolean);
  if (keys.every((key) => announced.includes(key))) return false;
  writeWorkFile(root, ANNOUNCED, `${[...new Set([...keys, ...announced])].slice(0, MAX_REMEMBERED).join('\n')}\n`);
  return true;
}
