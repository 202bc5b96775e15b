// Makes an edit beside each of 160 claims, and counts what `check` says of those that the edit makes false and of the others.
// Usage: pnpm tsx bench/edits.ts [CLI THAT WRITES THE TEAM] [CLI THAT CHECKS IT]
//
// A model that had not seen the checker wrote the cases in data/edits.json, each with a file, a claim, an anchor and one edit.
// A falsifying edit leaves the code only in a comment or a string, extends or negates it, or changes a string. A harmless one
// reformats it, annotates it, or changes something else.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Finding } from '../src/team/findings/finding.js';

/** Written and labelled by a model. */
interface Edit {
  language: string;
  kind: string;
  falsifies: boolean;
  file: string;
  claim: string;
  anchor: object;
  before: string;
  replace: [string, string];
}

const CLAIMS_PER_AGENT = 40;
const OURS = fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));
const [writer = OURS, checker = OURS] = process.argv.slice(2);

const edits: Edit[] = JSON.parse(readFileSync(new URL('data/edits.json', import.meta.url), 'utf8'));
const cases = edits.map((edit, index) => {
  const path = `case-${index}/${edit.file}`;
  return { ...edit, path, text: `Case ${index}: ${edit.claim.replaceAll(edit.file, path)}` };
});

const scratch = mkdtempSync(join(tmpdir(), 'edits-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const root = join(scratch, 'project');
const git = (...args: string[]) =>
  execFileSync('git', ['-C', root, '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args]);

function commitFiles(textOf: (edit: Edit) => string): void {
  for (const each of cases) {
    mkdirSync(dirname(join(root, each.path)), { recursive: true });
    writeFileSync(join(root, each.path), textOf(each));
  }
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Change');
}

commitFiles(({ before }) => before);
for (let first = 0; first < cases.length; first += CLAIMS_PER_AGENT) {
  const claims = cases
    .slice(first, first + CLAIMS_PER_AGENT)
    .map(({ text, path, anchor }) => ({ text, anchors: [{ path, ...anchor }] }));
  const draft = {
    name: `cases-${first}`,
    description: `From ${first}.`,
    scope: ['**'],
    sections: [{ title: 'Traps', claims }],
  };
  writeFileSync(join(scratch, 'draft.json'), JSON.stringify(draft));
  execFileSync(process.execPath, [writer, '-C', root, 'add', join(scratch, 'draft.json'), '--yes']);
}
commitFiles(({ before }) => before);
commitFiles(({ before, replace: [old, fresh] }) => before.replace(old, () => fresh));

const { stdout } = spawnSync(process.execPath, [checker, '-C', root, 'check', '--json'], { encoding: 'utf8' });
const findings: Finding[] = JSON.parse(stdout).findings;
const none = () => ({ error: 0, warning: 0, note: 0, nothing: 0 });
const counts = { falsifying: none(), harmless: none() };
for (const [index, { falsifies, language, kind }] of cases.entries()) {
  const result = findings.find(({ claim }) => claim?.startsWith(`Case ${index}:`))?.severity ?? 'nothing';
  counts[falsifies ? 'falsifying' : 'harmless'][result] += 1;
  if (falsifies ? result === 'note' || result === 'nothing' : result === 'error')
    console.error(`${language}, ${kind}: ${result}`);
}
console.table(counts);
