import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, project } from './support/project.js';

const FILES = ['package.json', '.claude-plugin/plugin.json'];
const read = (root, file) => fs.readFileSync(path.join(root, file), 'utf8');
const versionsIn = (root) => FILES.map((file) => JSON.parse(read(root, file)).version);

test('the package, the plugin and the bundle have one version', () => {
  const printed = project({}, { git: false }).spawnCli('--version').stdout.trim();
  expect(versionsIn(CHECKOUT)).toEqual([printed, printed]);
});

test('a release raises both versions, and refuses one that is not higher', () => {
  const { root } = project(Object.fromEntries(FILES.map((file) => [file, read(CHECKOUT, file)])), { git: false });
  const script = ['node_modules/tsx/dist/cli.mjs', 'config/release.ts'].map((file) => path.join(CHECKOUT, file));
  const release = (version) => spawnSync(process.execPath, [...script, version], { cwd: root }).status;
  expect(release('99.0.0')).toBe(0);
  expect(release('98.0.0')).toBe(2);
  expect(versionsIn(root)).toEqual(['99.0.0', '99.0.0']);
});
