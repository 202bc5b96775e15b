import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { CHECKOUT } from './project.js';
import { inTurn, serveModel } from './scripted-model.js';

// Not the launcher in node_modules/.bin: killing that would leave the host running.
export const CLAUDE = path.join(CHECKOUT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');

/** Arguments that load the plugin from this checkout. */
export const WITH_PLUGIN = ['--plugin-dir', CHECKOUT];

/** An environment in which subagents run in the background, as they always do in interactive use. */
export const IN_BACKGROUND = { CLAUDE_CODE_FORK_SUBAGENT: '1' };

/** Whether the host's Bash sandbox can start here. */
export const hasSandbox = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'socat', '-V']).status === 0;

/** Thrown by a model to kill the host at that point, as a closed terminal would. */
export class Interruption extends Error {}

/** The host inherits only PATH, and its only model is the one at `url`. */
export function hostEnvironment(project, url) {
  const temporary = path.join(project.home, 'tmp');
  fs.mkdirSync(temporary, { recursive: true });
  return {
    ...project.env,
    TMPDIR: temporary,
    CLAUDE_CODE_TMPDIR: temporary,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'scripted',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

/**
 * Runs the real Claude Code in a project, against a scripted model.
 * An error that the model throws kills the host and fails the call. Outside a test, `onEnd` takes the clean-up.
 */
export async function hostCli(project, args, { env = {}, model = inTurn(), onEnd = onTestFinished } = {}) {
  let failure: unknown;
  const server = await serveModel(model, (error) => {
    failure ??= error;
    host.kill('SIGKILL');
  });
  const host = spawn(CLAUDE, args, {
    cwd: project.root,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...hostEnvironment(project, server.url), ...env },
  });
  onEnd(() => void host.kill('SIGKILL'));
  const ended = Promise.all([text(host.stdout), text(host.stderr), once(host, 'close')]);
  const [stdout, stderr, [status]] = await ended.finally(server.close);
  if (failure && !(failure instanceof Interruption)) throw failure;
  return { status, stdout, stderr, requests: server.requests };
}

/**
 * One prompt, in the permission mode that asks. Nobody is there to answer, so each question becomes one of `denials`.
 * `resume` is the `session` of an earlier run in the same project.
 */
export async function runHost(project, { prompt = 'Hello', args = [], resume = undefined, ...options } = {}) {
  const output = ['--output-format', 'stream-json', '--verbose', '--include-hook-events'];
  const flags = [...output, '--permission-mode', 'manual', ...(resume ? ['--resume', resume] : []), ...args];
  const run = await hostCli(project, ['-p', prompt, ...flags], options);
  // A kill can cut the last line short.
  const events = run.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const init = events.find((event) => event.subtype === 'init');
  if (!init) throw new Error(`The host did not start: ${run.stderr}${run.stdout}`);
  // A turn that a background subagent's end sets off has a result of its own.
  const results = events.filter((event) => event.type === 'result');
  return {
    ...run,
    events,
    /** What the host loaded: `agents`, `tools`, `slash_commands`, `plugins`, `mcp_servers`. */
    init,
    session: init.session_id,
    /** The last thing said to the user. */
    said: results.at(-1)?.result,
    denials: results.flatMap((result) => result.permission_denials),
    /** The last request of the main conversation, which holds all of it. */
    main: run.requests.findLast((request) => !request.agentId),
    /** The last request of each subagent. */
    subagents: [
      ...new Map(
        run.requests.filter((request) => request.agentId).map((request) => [request.agentId, request]),
      ).values(),
    ],
  };
}
