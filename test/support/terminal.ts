import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { CLAUDE, hostEnvironment } from './host.js';
import { writeFiles } from './project.js';
import { serveModel } from './scripted-model.js';

export const hasTerminal = spawnSync('tmux', ['-V']).status === 0;

/** The interactive host also asks a model for titles, suggestions and lines of progress. */
const isSideRequest = ({ agentId, tools, latest }) =>
  (!agentId && tools.length === 0) || /<recent_steps>|SUGGESTION MODE/.test(latest);

/** Starts the interactive Claude Code in a tmux of its own. Teammates exist only there, and not under `-p`. */
export async function openTerminal(project, args, { model, env = {}, onEnd = onTestFinished }) {
  const settled = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: ['scripted'], rejected: [] },
    projects: { [project.root]: { hasTrustDialogAccepted: true } },
  };
  writeFiles(project.home, { '.claude.json': settled });
  const failures = [];
  const requests = [];
  const answer = (request) => {
    if (isSideRequest(request)) return 'Working';
    requests.push(request);
    return model(request);
  };
  const server = await serveModel(answer, (error) => failures.push(error));
  const options = { env: { ...hostEnvironment(project, server.url), TERM: 'xterm', ...env }, encoding: 'utf8' };
  const tmux = (...words) => execFileSync('tmux', ['-S', path.join(project.home, 'tmux'), ...words], options);
  tmux(
    'new-session',
    '-d',
    '-x',
    '160',
    '-y',
    '50',
    '-c',
    project.root,
    CLAUDE,
    '--permission-mode',
    'manual',
    ...args,
  );
  const pid = Number(tmux('display-message', '-p', '#{pane_pid}'));
  onEnd(() => {
    // A host that is left to end by itself goes on writing to the home folder while that is being deleted.
    process.kill(pid, 'SIGKILL');
    server.close();
    if (failures.length > 0) throw failures[0];
  });
  return { requests, screen: () => tmux('capture-pane', '-p') };
}
