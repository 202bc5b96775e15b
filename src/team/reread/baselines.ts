import { codeAnchorsOf } from '../../claims/cited-regions.js';
import type { Claim } from '../../claims/claim.js';
import type { Baseline } from '../../claims/code-change.js';
import { confirmationOf, type FileText, fileText, isOfThisRelease } from '../../claims/confirmation.js';
import { readBlobs } from '../../repo/blobs.js';
import type { Repo } from '../../repo/repo.js';
import { confirmingCommits, type RecordedClaim } from './confirming-commits.js';

/** A claim, and one of the files that it cites. */
export interface CitedFile extends RecordedClaim {
  path: string;
}

export const confirmationAt = ({ confirmed }: Claim, path: string) =>
  confirmed && Object.hasOwn(confirmed, path) ? confirmed[path] : undefined;

/** Each cited file as it was when its claim was last confirmed, in the order given. The number of git processes does not grow with the claims. */
export function baselinesOf(repo: Repo, cited: readonly CitedFile[]): Baseline[] {
  const blobOf = ({ claim, path }: CitedFile) => confirmationAt(claim, path)?.blob;
  const stored = readBlobs(
    repo,
    cited.flatMap((each) => blobOf(each) ?? []),
  );
  const missing = cited.filter((each) => !stored.has(blobOf(each) ?? ''));
  const commits = confirmingCommits(repo, missing);
  const nameOf = ({ claim, path }: CitedFile) => (commits.has(claim) ? `${commits.get(claim)}:./${path}` : undefined);
  const committed = readBlobs(
    repo,
    missing.flatMap((each) => nameOf(each) ?? []),
  );
  // Many claims cite one file, which is hashed once.
  const files = new Map<string, FileText>();
  return cited.map((each) => {
    const { claim, path } = each;
    const confirmation = confirmationAt(claim, path);
    const exact = stored.get(blobOf(each) ?? '');
    const text = exact ?? committed.get(nameOf(each) ?? '');
    if (text === undefined) return { confirmation };
    const key = `${path} ${exact === undefined ? nameOf(each) : blobOf(each)}`;
    const file = files.get(key) ?? fileText(path, text);
    files.set(key, file);
    if (exact !== undefined || !confirmation || !isOfThisRelease(confirmation)) return { file, confirmation };
    // A squash merge can put a later change to the code into the commit that wrote the claim.
    const anchors = codeAnchorsOf(repo, claim.anchors).filter((anchor) => anchor.path === path);
    const isAsConfirmed = confirmationOf(repo, file, anchors).substance === confirmation.substance;
    return isAsConfirmed ? { file, confirmation } : { confirmation };
  });
}
