// Checks a team against the code of six months later, with no refresh between, and counts the findings by each claim's audit.
// Usage: pnpm tsx bench/missed.ts CHECKOUT...
// Each checkout stands at its last commit, with the team in .claude as it was written at the first.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Finding } from '../src/team/findings/finding.js';
import { normalised } from '../src/text/likeness.js';

const CLI = fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));
/** Model-labelled, by repository. */
const AUDITS: Record<string, Array<{ claim: string; isFalse: boolean; why: string }>> = JSON.parse(
  readFileSync(new URL('data/claims-after-six-months.json', import.meta.url), 'utf8'),
);

const rows = [];
for (const root of process.argv.slice(2)) {
  const audits = AUDITS[basename(root)];
  if (!audits) throw new Error(`Name each checkout for its repository: ${Object.keys(AUDITS).join(', ')}.`);
  const { stdout } = spawnSync(process.execPath, [CLI, '-C', root, 'check', '--json'], { encoding: 'utf8' });
  const findings: Finding[] = JSON.parse(stdout).findings;
  for (const isFalse of [true, false]) {
    const counts = { error: 0, warning: 0, note: 0, nothing: 0 };
    for (const { claim, why } of audits.filter((audit) => audit.isFalse === isFalse)) {
      const finding = findings.find((each) => normalised(each.claim ?? '') === normalised(claim));
      counts[finding?.severity ?? 'nothing'] += 1;
      if (isFalse && !finding) console.error(`Missed: ${claim}\n  ${why}`);
    }
    rows.push({ repository: basename(root), claims: isFalse ? 'false' : 'true', ...counts });
  }
}
console.table(rows);
