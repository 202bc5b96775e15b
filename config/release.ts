// Sets the version everywhere that it stands. Usage: pnpm release 1.2.3
import { readFileSync, writeFileSync } from 'node:fs';
import { gt, valid } from 'semver';

const FILES = ['package.json', '.claude-plugin/plugin.json'];

const version = valid(process.argv[2]);
const present: string = JSON.parse(readFileSync('package.json', 'utf8')).version;
if (!version || !gt(version, present)) {
  // Claude Code updates a plugin only when its version changes.
  console.error(`Give a version above ${present}, as in: pnpm release 1.2.3`);
  process.exit(2);
}
for (const file of FILES) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(/("version": ")[^"]*/, `$1${version}`));
}
console.log(
  `Set ${version} in ${FILES.join(' and ')}. Rebuilding the bundle; then run the tests, commit, and tag v${version}.`,
);
