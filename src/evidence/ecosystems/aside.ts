import { isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { sourceFiles } from '../own-code.js';
import type { Requirement } from './ecosystem.js';
import type { FoundManifest } from './manifests.js';

const SIDE_FOLDER =
  /^(?:(?:apps|packages)\/(?:docs?|website)|[\w-]*docs?|docs?[-_]\w+|documentation|website|site|www|support|contrib|scripts?|hack|bench(?:es|marks?)?|\.[^/]+)(?=\/)/i;
/** A folder with this share of the code is the product, whatever its name. */
const SHARE_OF_PRODUCT = 0.5;

function isInSideFolder(repo: Repo, { path }: FoundManifest): boolean {
  const folder = SIDE_FOLDER.exec(path)?.[0];
  if (!folder) return false;
  const code = sourceFiles(repo);
  return code.filter((file) => isUnder(file, folder)).length <= code.length * SHARE_OF_PRODUCT;
}

/** Tells the dependencies that serve only the docs site, the examples or a chore from those of the product. */
export function asideTest(repo: Repo, manifests: FoundManifest[]) {
  const side = new Set(manifests.filter((manifest) => isInSideFolder(repo, manifest)));
  return (manifest: FoundManifest, { use }: Requirement): boolean => use === 'aside' || side.has(manifest);
}
