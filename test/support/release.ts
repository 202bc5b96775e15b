import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CHECKOUT, project } from './project.js';

/** A git repository of all that a commit of this checkout would hold. */
export function release() {
  const copy = project({}, { name: 'agent-team-creator', commit: false });
  const listing = [`--work-tree=${CHECKOUT}`, 'ls-files', '-z', '--others', '--exclude-standard'];
  const files = execFileSync('git', listing, { cwd: copy.root, env: copy.env, encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);
  for (const file of files) fs.cpSync(path.join(CHECKOUT, file), copy.path(file));
  copy.commit('Release');
  return copy;
}
