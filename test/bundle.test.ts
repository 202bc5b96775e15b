import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { CHECKOUT, scratchFolder } from './support/project.js';

test('the committed bundle is built from the present source (if not, run pnpm bundle)', () => {
  const fresh = scratchFolder();
  const tsup = path.join(CHECKOUT, 'node_modules/tsup/dist/cli-default.js');
  execFileSync(process.execPath, [tsup], { cwd: CHECKOUT, env: { ...process.env, BUNDLE_DIR: fresh } });
  const committed = path.join(CHECKOUT, 'scripts');
  const filesIn = (folder) => glob.sync('**', { cwd: folder, dot: true }).sort();
  const names = filesIn(fresh);
  expect(filesIn(committed)).toEqual(names);
  const differs = (name) =>
    !fs.readFileSync(path.join(fresh, name)).equals(fs.readFileSync(path.join(committed, name)));
  expect(names.filter(differs)).toEqual([]);
});
