import { messageOf } from '../../errors.js';
import { byCodeUnit, depthOf, folderOf, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { BrokenFile } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import { groupBy } from '../miners/tally.js';
import { ownFiles } from '../own-code.js';
import type { Ecosystem, Manifest, Requirement } from './ecosystem.js';
import { ECOSYSTEMS } from './registry.js';
import { pickLocked } from './versions.js';

export interface FoundManifest extends Manifest {
  path: string;
  folder: string;
  ecosystem: Ecosystem;
}

export const keyOf = (ecosystem: Ecosystem, name: string): string => ecosystem.normalise?.(name) ?? name.toLowerCase();

function readAll(repo: Repo) {
  const manifests: FoundManifest[] = [];
  const broken = new Map<string, string>();
  for (const ecosystem of ECOSYSTEMS) {
    for (const path of ownFiles(repo).filter((file) => ecosystem.manifests.test(file))) {
      try {
        const manifest = ecosystem.read(repo, path);
        if (manifest) manifests.push({ ...manifest, path, folder: folderOf(path), ecosystem });
      } catch (error) {
        const culprit = error instanceof BrokenFile ? error.path : path;
        broken.set(culprit, messageOf(error));
        repo.skip(culprit, messageOf(error));
      }
    }
  }
  manifests.sort((a, b) => depthOf(a.path) - depthOf(b.path) || byCodeUnit(a.folder, b.folder));
  return { manifests, broken };
}

/** The project's own manifests, shallowest first, and the files that could not be read, with the reason. */
export const readManifests = (repo: Repo) => repo.once(readAll);

/**
 * The entries of a lock file, by name. Lock files have a fixed layout and run to megabytes, so a pattern reads them
 * much faster than a parser would.
 */
function readLockFile(repo: Repo, file: string) {
  const ecosystem = ECOSYSTEMS.find(({ locks }) => locks?.[nameOf(file)]) as Ecosystem;
  const matches = (repo.read(file) ?? '').matchAll(ecosystem.locks?.[nameOf(file)] as RegExp);
  return groupBy(
    Array.from(matches, ({ groups }) => groups as { name: string; version: string }),
    ({ name }) => keyOf(ecosystem, name),
  );
}

/** The version in the nearest lock file, where that agrees with the manifest; else the manifest's range. */
export function versionOf(repo: Repo, { ecosystem, path }: FoundManifest, { name, range }: Requirement) {
  const allowed = range && (ecosystem.widen?.(range) ?? range);
  for (const file of filesAbove(repo, path, ...Object.keys(ecosystem.locks ?? {}))) {
    const entries = repo.once(readLockFile, file).get(keyOf(ecosystem, name)) ?? [];
    const versions = entries.map(({ version }) => version);
    const locked = pickLocked(allowed, versions);
    if (locked) return locked;
  }
  // A URL is not a version, and may hold a token.
  return range && /\d/.test(range) && !/[:/]/.test(range) ? range : undefined;
}
