import type { Repo } from '../../repo/repo.js';
import type { Dependency } from '../facts.js';
import { keyOf, readManifests, versionOf } from './manifests.js';

export function buildStack(repo: Repo): Dependency[] {
  const stack = new Map<string, Dependency>();
  for (const manifest of readManifests(repo).manifests) {
    for (const requirement of manifest.requirements) {
      const key = keyOf(manifest.ecosystem, requirement.name);
      if (stack.has(key)) continue;
      const version = versionOf(repo, manifest, requirement) ?? null;
      stack.set(key, { name: requirement.name, version, source: manifest.path });
    }
  }
  return [...stack.values()];
}
