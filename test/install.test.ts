import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { project, scratchFolder } from './support/project.js';
import { release } from './support/release.js';
import { SHOP } from './support/shop.js';

// Offline and with an empty cache, so an install that needs any other package fails.
const npm = ({ env, root }, ...args) =>
  execFileSync('npm', [...args, '--offline', '--no-audit', '--no-fund', '--no-update-notifier'], {
    cwd: root,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });

test.each([
  ['npm pack', (source) => source.path(npm(source, 'pack').trim())],
  ['a git URL', (source) => `git+${pathToFileURL(source.root)}`],
])('installed from %s, the CLI generates a team', (_, specOf) => {
  const [source, shop, prefix] = [release(), project(SHOP), scratchFolder()];
  npm(shop, 'install', '--global', '--prefix', prefix, specOf(source));
  fs.rmSync(source.root, { recursive: true });

  const installed = (...args) =>
    JSON.parse(
      execFileSync(path.join(prefix, 'bin/agent-team'), [...args, '--json'], {
        cwd: shop.root,
        env: shop.env,
        encoding: 'utf8',
      }),
    );
  const { written } = installed('generate', '--yes');
  const { agents } = installed('list');
  expect(agents).not.toEqual([]);
  for (const { file, loads } of agents) expect([written.includes(file), loads]).toEqual([true, true]);
});
