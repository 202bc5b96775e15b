import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { Repo } from '../../src/repo/repo.js';
import { CHECKOUT, CLI } from './checkout.js';
import { runCli } from './in-process.js';

export { CHECKOUT, CLI };

/** Without the last of these, git starts a second process after each commit. */
const GIT_SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'maintenance.auto=false'].flatMap((setting) => [
  '-c',
  setting,
]);

/** A folder that goes when the test ends. Its name has a space, as users' paths do. */
export function scratchFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agent team-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Strings and bytes are written as they are, objects as JSON, and `null` deletes. */
export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    if (content === null) {
      fs.rmSync(file, { recursive: true });
      continue;
    }
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    fs.writeFileSync(file, isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
}

function withJson(args, { status, stdout, stderr }) {
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

/** A real temporary project with a home folder of its own. By default it is a git repository with one commit. */
export function project(files = {}, { git = true, commit = git, name = 'shop' } = {}) {
  const scratch = scratchFolder();
  const [root, home] = [path.join(scratch, name), path.join(scratch, 'home')];
  for (const folder of [root, home]) fs.mkdirSync(folder);
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  const self = {
    root,
    home,
    env,
    path: (file) => path.join(root, file),
    write: (changes) => writeFiles(root, changes),
    read: (file) => fs.readFileSync(path.join(root, file), 'utf8'),
    exists: (file) => fs.existsSync(path.join(root, file)),
    git: (...args) =>
      execFileSync('git', [...GIT_SETTINGS, ...args], { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    commit(message, changes = {}) {
      self.write(changes);
      commitAll(message);
      return self.git('rev-parse', 'HEAD');
    },
    open: () => Repo.open(root),
    /** Runs the CLI's source in this process. `json` is set when the arguments hold `--json`. */
    async cli(...args) {
      return withJson(args, await runCli(self, args));
    },
    /** As `cli`, but starts the bundle in a process of its own. */
    spawnCli: (...args) =>
      withJson(args, spawnSync(process.execPath, [CLI, ...args], { cwd: root, env, encoding: 'utf8' })),
  };
  function commitAll(message) {
    self.git('add', '-A');
    self.git('commit', '-q', '--allow-empty', '-m', message);
  }
  self.write(files);
  if (git) self.git('init', '-q', '-b', 'main', '--template=');
  if (commit) commitAll('Start the project');
  return self;
}
