import { expect, test, vi } from 'vitest';
import { withProgress } from '../../../src/features/scan/progress.js';
import { project } from '../../support/project.js';

test('the summary shortens names, counts many packages and says what was skipped', async () => {
  const parts = Array.from({ length: 14 }, (_, index) => [`packages/p${index}/package.json`, { name: `p${index}` }]);
  const { stdout, stderr } = await project({
    ...Object.fromEntries(parts),
    'go.mod': 'module example.com/shop\nrequire github.com/labstack/echo/v5 v5.1.0\n',
    'main.go': 'package main\n',
    'main_test.go': 'package main\n',
    'web/package.json': '{',
  }).cli('scan');
  expect(stdout).toMatch(/^shop: 18 files/);
  for (const line of [
    /Go +100% █+/,
    / echo 5\.1\.0/,
    /14 in packages\//,
    /test +go test/,
    /web\/package\.json: it is not valid/,
  ]) {
    expect(stdout).toMatch(line);
  }
  expect(stderr).toBe('');
});

test("a project's text cannot steer the terminal", async () => {
  const { stdout } = await project({ 'package.json': { name: 'a\x1b[2J', dependencies: { 'b\x1b[2J': '1' } } }).cli(
    'scan',
  );
  expect(stdout).toContain('b\\x1b[2J');
  expect(stdout).not.toContain('\x1b');
});

test('a terminal sees progress, which is cleared even when the work fails', async () => {
  vi.stubEnv('TERM', 'xterm');
  const written = [];
  const failing = async (show) => {
    show('Listing files');
    throw new Error('broken');
  };
  await expect(withProgress(failing, { isTTY: true, write: (text) => written.push(text) })).rejects.toThrow('broken');
  expect(written).toEqual(['\r\x1b[KListing files...', '\r\x1b[K']);
  vi.unstubAllEnvs();
});
