import { basename } from 'node:path';
import { pathInRepository, remoteUrl } from '../../repo/git-queries.js';
import { byCodeUnit, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';
import type { Dependency, Package } from '../facts.js';
import { isInFlutterHost } from './dart.js';
import { type FoundManifest, keyOf, readManifests, versionOf } from './manifests.js';
import { ECOSYSTEMS } from './registry.js';
import { buildStack } from './stack.js';
import { isAtMajor } from './versions.js';

/** Names that many workspaces give their root, and that say nothing of the project. */
const PLACEHOLDER = /^(root|monorepo|workspaces?|app|api|server|backend|project|main|parent|laravel)$/i;

function nameFromManifest(name: string): string | undefined {
  // Of the host in a module's path, such as `code.shop.io/api`, only the domain's own name counts.
  const parts = name
    .replace(/\/v\d+$/, '')
    .replace(/^(?:[\w-]+\.)*([\w-]+)\.\w+\//, '$1/')
    .split('/');
  const last = parts.findLast((part) => !PLACEHOLDER.test(part));
  return (
    last?.replace(/^@/, '').replace(/[-_.](monorepo|workspace|root|parent)$|\.(app|com|dev|io|org)$/i, '') || undefined
  );
}

function remoteName(repo: Repo): string | undefined {
  // A project inside a larger repository is not named after it.
  if (pathInRepository(repo) !== '') return undefined;
  // A remote that is a folder on this machine differs from clone to clone.
  return /^(?!file:)[^/]{2,}:.*?([\w.-]+?)(\.git)?\/?$/.exec(remoteUrl(repo, 'origin') ?? '')?.[1];
}

function findName(repo: Repo): string {
  const atRoot = readManifests(repo).manifests.filter(({ folder }) => folder === '.');
  const declared = atRoot.map(({ name }) => name && nameFromManifest(name)).find(Boolean);
  return declared || remoteName(repo) || basename(repo.root);
}

function listPackages(repo: Repo): Package[] {
  const packages = new Map<string, Package>();
  const named = new Set<string>();
  for (const { folder, name, ecosystem, manager, isPackage } of readManifests(repo).manifests) {
    const key = `${folder}\0${ecosystem.name}`;
    if (isPackage === false || isInFlutterHost(repo, folder) || named.has(key)) continue;
    if (name) named.add(key);
    else if (packages.has(key)) continue;
    const fallback = () => (folder === '.' ? projectName(repo) : nameOf(folder));
    packages.set(key, { path: folder, name: name ?? fallback(), ecosystem: ecosystem.name, manager });
  }
  const sortKey = ({ path }: Package) => (path === '.' ? '' : path);
  return [...packages.values()].sort((a, b) => byCodeUnit(sortKey(a), sortKey(b)));
}

/** One entry for each folder and ecosystem with a manifest of the project's own. The root is `.`. */
export const findPackages = (repo: Repo): Package[] => repo.once(listPackages);

/** The project's own direct dependencies and tools, the most telling first. */
export const findStack = (repo: Repo): Dependency[] => repo.once(buildStack);

/** From a root manifest, else from the remote, so that it is the same in every clone; failing both, the folder's name. */
export const projectName = (repo: Repo): string => repo.once(findName);

function requirementsNamed({ ecosystem, requirements }: FoundManifest, name: string) {
  const wanted = keyOf(ecosystem, name);
  return requirements.filter((requirement) =>
    [requirement.name, ...(ecosystem.aliases?.(requirement.name) ?? [])].some(
      (spelling) => keyOf(ecosystem, spelling) === wanted,
    ),
  );
}

/** Why a manifest that might declare a dependency cannot be read here, if that is so. */
function whyManifestUnread(repo: Repo): string | undefined {
  const hidden = [...repo.unseenPaths].filter(([path]) => ECOSYSTEMS.some(({ manifests }) => manifests.test(path)));
  const [first] = [...readManifests(repo).broken, ...hidden];
  return first && `${first[0]} was skipped: ${first[1]}`;
}

/** Whether any of the project's own manifests declares this dependency, and at this major if one is given. */
export function checkDependency(repo: Repo, name: string, major?: number | string): Verdict {
  const uses = readManifests(repo).manifests.flatMap((manifest) =>
    requirementsNamed(manifest, name).map((requirement) => ({ manifest, requirement })),
  );
  if (uses.length > 0 && major === undefined) return { status: 'holds' };
  const found = uses.map(({ manifest, requirement }) => {
    const version = versionOf(repo, manifest, requirement);
    return { source: manifest.path, version, matches: isAtMajor(version, Number(major)) };
  });
  if (found.some(({ matches }) => matches)) return { status: 'holds' };
  const unreadable = whyManifestUnread(repo);
  if (unreadable) return { status: 'unknown', reason: unreadable };
  const settled = found.find(({ matches }) => matches === false);
  if (settled && !found.some(({ matches, version }) => matches === undefined && version)) {
    return { status: 'fails', reason: `${name} is now at ${settled.version} in ${settled.source}, not at ${major}` };
  }
  const open = found.find(({ matches }) => matches === undefined);
  if (open) return { status: 'unknown', reason: `${open.source} does not fix the major version of ${name}` };
  return { status: 'fails', reason: `${name} is not a direct dependency of the project` };
}
