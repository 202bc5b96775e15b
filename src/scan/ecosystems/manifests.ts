import { messageOf } from '../../errors.js';
import { byCodeUnit, depthOf, folderOf, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { BrokenFile } from '../data-files.js';
import { filesAbove } from '../find-files.js';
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

const newLockCache = () => new Map<string, Map<string, string[]>>();

/** Lock files are written by programs, in a fixed layout, and run to megabytes: a pattern reads them in a small part of a parser's time. */
function lockedVersions(repo: Repo, ecosystem: Ecosystem, file: string, entry: RegExp): Map<string, string[]> {
  const cache = repo.once(newLockCache);
  let versions = cache.get(file);
  if (versions) return versions;
  versions = new Map();
  for (const { groups } of (repo.read(file) ?? '').matchAll(entry)) {
    if (!groups?.name || !groups.version) continue;
    const key = keyOf(ecosystem, groups.name);
    versions.set(key, [...(versions.get(key) ?? []), groups.version]);
  }
  cache.set(file, versions);
  return versions;
}

/** The version in the nearest lock file, where that agrees with the manifest; else the manifest's range. */
export function versionOf(repo: Repo, { ecosystem, path }: FoundManifest, { name, range }: Requirement) {
  const locks = ecosystem.locks ?? {};
  const allowed = range && (ecosystem.widen?.(range) ?? range);
  for (const file of filesAbove(repo, path, ...Object.keys(locks))) {
    const entry = locks[nameOf(file)] as RegExp;
    const locked = pickLocked(allowed, lockedVersions(repo, ecosystem, file, entry).get(keyOf(ecosystem, name)) ?? []);
    if (locked) return locked;
  }
  // An address is no version, and may hold a token.
  return range && /\d/.test(range) && !/[:/]/.test(range) ? range : undefined;
}
