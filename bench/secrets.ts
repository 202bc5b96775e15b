// Counts the planted secrets that get through, and prints each line of real code in which something is blanked as a secret.
// Usage: pnpm tsx bench/secrets.ts CHECKOUT...
import { readFileSync } from 'node:fs';
import { Repo } from '../src/repo/repo.js';
import { isTestFile, ownFiles } from '../src/scan/own-code.js';
import { MARK } from '../src/text/named-secrets.js';
import { isSecretFile, redact } from '../src/text/secrets.js';

/** A secret has leaked when this many of its characters in a row are left. */
const LEAK = 8;

const planted: Array<{ shape: string; text: string; secret: string }> = JSON.parse(
  readFileSync(new URL('data/secrets.json', import.meta.url), 'utf8'),
);
const leaked = planted.filter(({ text, secret }) => {
  const starts = Array.from({ length: Math.max(1, secret.length - LEAK + 1) }, (_, start) => start);
  return starts.some((start) => redact(text).includes(secret.slice(start, start + LEAK)));
});
console.log(`${leaked.length} of ${planted.length} got through: ${leaked.map(({ shape }) => shape).join('; ')}`);

let lineCount = 0;
let blankedCount = 0;
for (const root of process.argv.slice(2)) {
  const repo = await Repo.open(root);
  for (const file of ownFiles(repo).filter((path) => !isTestFile(path) && !isSecretFile(path))) {
    const lines = redact(repo.read(file) ?? '').split('\n');
    const blanked = lines.filter((line) => line.includes(MARK));
    for (const line of blanked) console.log(`${file}: ${line.trim().slice(0, 160)}`);
    lineCount += lines.length;
    blankedCount += blanked.length;
  }
}
console.log(`${blankedCount} of ${lineCount} lines outside tests had something blanked.`);
