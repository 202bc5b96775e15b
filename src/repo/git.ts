import { execFile, spawnSync } from 'node:child_process';

export type GitResult = { ok: true; output: string } | { ok: false; reason: string };

// A repository's own config can name programs for git to run, and a partial clone fetches on demand. Neither may happen.
const INERT = [
  'core.fsmonitor=false',
  'log.showSignature=false',
  'protocol.allow=never',
  'core.quotePath=false',
  'color.ui=false',
].flatMap((setting) => ['-c', setting]);

function optionsFor(cwd: string) {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', TZ: 'UTC' };
  return { cwd, env, encoding: 'utf8', maxBuffer: 512 * 1024 * 1024, timeout: 60_000, windowsHide: true } as const;
}

const failure = (stderr: string | null, error?: Error | null): GitResult => ({
  ok: false,
  reason: stderr?.trim().split('\n')[0] || error?.message || 'git gave no result',
});

/** A caller that asks for a diff must pass `--no-ext-diff --no-textconv`, since both run programs. */
export function git(cwd: string, args: string[]): GitResult {
  const result = spawnSync('git', [...INERT, ...args], optionsFor(cwd));
  return result.status === 0 ? { ok: true, output: result.stdout } : failure(result.stderr, result.error);
}

/** For output that is not text. Undefined when git fails. */
export function gitBytes(cwd: string, args: string[], input: string): Buffer | undefined {
  const options = { ...optionsFor(cwd), encoding: 'buffer', input: Buffer.from(input) } as const;
  const result = spawnSync('git', [...INERT, ...args], options);
  return result.status === 0 ? result.stdout : undefined;
}

export function gitAsync(cwd: string, args: string[]): Promise<GitResult> {
  return new Promise((resolve) => {
    execFile('git', [...INERT, ...args], optionsFor(cwd), (error, output, stderr) =>
      resolve(error ? failure(stderr, error) : { ok: true, output }),
    );
  });
}
