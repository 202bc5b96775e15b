import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CONFIG_ARGUMENTS, gitEnvironment } from './git-setup.js';
import { orUndefined } from './or-undefined.js';

export type GitResult = { ok: true; output: string } | { ok: false; output?: undefined; reason: string };

/** Every call that makes a diff must pass these, since a repository can name its own programs for both. */
export const NO_PROGRAMS = ['--no-ext-diff', '--no-textconv'];
export const PLAIN_DIFF = [...NO_PROGRAMS, '--no-renames', '--relative'];
export const LIST_UNTRACKED = ['ls-files', '-z', '--others', '--exclude-standard'];

/** The fields that git printed with `-z`. A failure has none. */
export const fieldsOf = ({ output }: GitResult): string[] => output?.split('\0') ?? [];

const argumentsFor = (cwd: string, args: string[]): string[] => ['-C', cwd, ...CONFIG_ARGUMENTS, ...args];

/** git starts outside the project, since Windows looks for a program in the working folder first. */
function options() {
  const cwd = dirname(process.execPath);
  const env = gitEnvironment();
  return { cwd, env, encoding: 'utf8', maxBuffer: 512 * 1024 * 1024, timeout: 60_000, windowsHide: true } as const;
}

const failure = (stderr: string | null, error?: Error | null): GitResult => ({
  ok: false,
  reason: stderr?.trim().split('\n')[0] || error?.message || 'git gave no result',
});

export function git(cwd: string, args: string[]): GitResult {
  const result = spawnSync('git', argumentsFor(cwd, args), options());
  return result.status === 0 ? { ok: true, output: result.stdout } : failure(result.stderr, result.error);
}

export const isTracked = (root: string, path: string): boolean => git(root, ['ls-files', '--error-unmatch', path]).ok;

/** For output that is not text. Undefined when git fails. */
export function gitBytes(cwd: string, args: string[], input: string): Buffer | undefined {
  const raw = { ...options(), encoding: 'buffer', input: Buffer.from(input) } as const;
  const result = spawnSync('git', argumentsFor(cwd, args), raw);
  return result.status === 0 ? result.stdout : undefined;
}

/** Opens a temporary file that is deleted when it is closed. */
function openScratchFile(): number {
  const path = join(tmpdir(), `agent-team-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

function drain(file: number): string {
  const bytes = Buffer.allocUnsafe(fstatSync(file).size);
  return bytes.toString('utf8', 0, readSync(file, bytes, 0, bytes.length, 0));
}

/** Runs git in the background. It writes to a file, since a pipe would fill up and block it while this process is busy. */
export async function gitAsync(cwd: string, args: string[]): Promise<GitResult> {
  const file = orUndefined(openScratchFile);
  if (file === undefined) return git(cwd, args);
  try {
    const { timeout, ...rest } = options();
    const signal = AbortSignal.timeout(timeout);
    const child = spawn('git', argumentsFor(cwd, args), { ...rest, signal, stdio: ['ignore', file, 'pipe'] });
    let stderr = '';
    child.stderr?.on('data', (chunk) => {
      stderr += chunk;
    });
    const [status] = await once(child, 'close');
    return status === 0 ? { ok: true, output: drain(file) } : failure(stderr);
  } catch (error) {
    return failure(null, error as Error);
  } finally {
    closeSync(file);
  }
}
