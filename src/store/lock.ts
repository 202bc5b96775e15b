import { readdirSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, codeOf } from '../errors.js';
import { WORK_FOLDER } from '../repo/layout.js';
import { writing } from './disk.js';
import { workFolder } from './work-folder.js';

const WAIT_MS = 10_000;
const HEARTBEAT_MS = 5_000;
/** A marker that is untouched for this long is dead. This covers a process on another machine, and a reused process id. */
const SILENT_MS = 60_000;

/**
 * Runs `work` while nobody else, in this process or another, holds the lock of that name. It is not re-entrant.
 *
 * A contender puts down a marker that names its process, and holds the lock if it then sees no other live marker.
 * A lock that expired only by age would make the next run wait after a kill, and two waiters could both take it over.
 */
export async function withLock<T>(
  root: string,
  name: string,
  work: () => T | Promise<T>,
  waitMs = WAIT_MS,
): Promise<T> {
  const marker = await acquire(root, name, waitMs);
  const heartbeat = setInterval(() => touch(marker), HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(marker, { force: true });
  }
}

async function acquire(root: string, name: string, waitMs: number): Promise<string> {
  const folder = workFolder(root, 'locks');
  const [lock, machine] = [encodeURIComponent(name), encodeURIComponent(thisMachine())];
  const own = [lock, machine, process.pid, Math.random().toString(36).slice(2)].join('+');
  const liveRivals = () =>
    readdirSync(folder).filter(
      (other) => other !== own && other.startsWith(`${lock}+`) && isLiveElseRemove(folder, other, machine),
    );
  const deadline = performance.now() + waitMs;
  while (performance.now() < deadline) {
    const isHeld = writing(`${WORK_FOLDER}/locks`, () => {
      if (liveRivals().length > 0) return false;
      writeFileSync(join(folder, own), '', { flag: 'wx' });
      if (liveRivals().length === 0) return true;
      rmSync(join(folder, own));
      return false;
    });
    if (isHeld) return join(folder, own);
    await sleep(5 + Math.random() * 40);
  }
  throw new CannotRun(
    `Another run has held the ${name} lock in ${WORK_FOLDER}/locks for ${waitMs / 1000} seconds.`,
    'Let it finish, then run the command again.',
  );
}

/** Names this machine. A sandbox or a container counts as another, since it may share the host name but not the process ids. */
function thisMachine(): string {
  try {
    return `${hostname()}-${readlinkSync('/proc/self/ns/pid').replace(/\D/g, '')}`;
  } catch {
    return hostname();
  }
}

/** Whether the holder of a marker is still running. A dead marker is removed. */
function isLiveElseRemove(folder: string, marker: string, ownMachine: string): boolean {
  const [, machine, pid] = marker.split('+');
  const stats = statSync(join(folder, marker), { throwIfNoEntry: false });
  const isFresh = stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < SILENT_MS;
  if (isFresh && (machine !== ownMachine || isRunning(Number(pid)))) return true;
  // A marker that is absent now may be put down again at any moment, and must then stay.
  if (stats !== undefined) rmSync(join(folder, marker), { force: true });
  return false;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function touch(marker: string): void {
  try {
    utimesSync(marker, new Date(), new Date());
  } catch {
    // The user deleted the work folder. The work itself reports that, if it matters.
  }
}
