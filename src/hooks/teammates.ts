import { hasRecords } from '../repo/root.js';
import { TEAMMATES_FOLDER, teammatesFile } from '../run/protocol.js';
import { withLock } from '../store/lock.js';
import { pruneRuns, readRunFile, writeRunFile } from '../store/run-files.js';
import type { HookEvent } from './event.js';

/**
 * Which agent each teammate of a conversation was started from. Hooks know a teammate only by the name that the lead gave it,
 * so the guard looks it up here.
 */
export interface Teammates {
  /** Noted before the teammate starts. The host adds a number to a name that is taken, so this can be wrong for a moment. */
  byName: Record<string, string>;
  /** Noted once the host has said which teammate it started. */
  byId: Record<string, string>;
}

const KEEP_DAYS = 30;

/** Takes the lead's Agent call, before it runs and again after. */
export async function noteTeammate(root: string, event: HookEvent): Promise<void> {
  const { name, subagent_type: agent = 'general-purpose' } = event.tool_input ?? {};
  if (typeof name !== 'string' || typeof agent !== 'string' || !hasRecords(root)) return;
  const file = teammatesFile(event.session_id);
  await withLock(root, 'teammates', () => {
    pruneRuns(root, TEAMMATES_FOLDER, KEEP_DAYS);
    const teammates: Teammates = JSON.parse(readRunFile(root, file) ?? '{"byName": {}, "byId": {}}');
    const id = event.tool_response?.agent_id;
    if (typeof id === 'string') teammates.byId[id] = agent;
    else teammates.byName[name] = agent;
    writeRunFile(root, file, JSON.stringify(teammates));
  });
}
