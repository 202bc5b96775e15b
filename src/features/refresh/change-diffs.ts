import { structuredPatch } from 'diff';
import type { Claim } from '../../claims/claim.js';
import type { CodeChange } from '../../claims/code-change.js';
import type { Repo } from '../../repo/repo.js';
import { describeChanges, linesOf } from '../../team/reread/describe.js';
import { isSecretFile } from '../../text/secrets.js';

/** For the skeptic: each change to cited code once, under the ids of the claims that cite it. */
export function diffsFor(repo: Repo, claims: Array<{ claim: Claim; changes: CodeChange[] }>): string[] {
  const citers = new Map<string, Set<string>>();
  for (const { claim, changes } of claims) {
    for (const change of changes.filter(({ file }) => !isSecretFile(file.path))) {
      const diff = [...describeChanges(repo, [change]), ...diffLines(repo, change)].join('\n');
      citers.set(diff, (citers.get(diff) ?? new Set<string>()).add(claim.id));
    }
  }
  return [...citers].map(([diff, ids]) => `A change to the code of ${[...ids].join(', ')}:\n${diff}`);
}

function diffLines(repo: Repo, { file, regions, before }: CodeChange): string[] {
  const now = linesOf(repo, file.text, regions).map(({ code }) => code);
  if (!before) return ['This clone lacks the earlier text. It now reads:', ...now];
  const then = linesOf(repo, before.file.text, before.regions).map(({ code }) => code);
  const { hunks } = structuredPatch(file.path, file.path, `${then.join('\n')}\n`, `${now.join('\n')}\n`);
  return hunks.flatMap(({ lines }) => ['@@', ...lines]);
}
