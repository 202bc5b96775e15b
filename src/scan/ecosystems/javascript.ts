import { folderOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { at, entriesAt, readJson, readYaml, textAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import { nodeManagerOf } from '../package-managers.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const SECTIONS = {
  dependencies: 'runtime',
  optionalDependencies: 'runtime',
  devDependencies: 'dev',
  peerDependencies: 'runtime',
} as const;

/** Looks up a `catalog:` range. pnpm and Yarn keep catalogs in their YAML files, and Bun in the root `package.json`. */
function fromCatalog(repo: Repo, path: string, catalog: string, name: string): string | undefined {
  for (const file of filesAbove(repo, path, 'pnpm-workspace.yaml', '.yarnrc.yml', 'package.json')) {
    const data = file.endsWith('.json') ? readJson(repo, file) : readYaml(repo, file);
    for (const holder of [data, at(data, 'workspaces')]) {
      const unnamed = catalog === 'default' ? textAt(holder, 'catalog', name) : undefined;
      const range = unnamed ?? textAt(holder, 'catalogs', catalog, name);
      if (range) return range;
    }
  }
  return undefined;
}

function requirement(repo: Repo, path: string, name: string, given: string, use: Requirement['use']): Requirement {
  const range = given.startsWith('catalog:') ? fromCatalog(repo, path, given.slice(8) || 'default', name) : given;
  // Under an alias, the version is another package's.
  const isOther = /^npm:.+@/.test(range ?? '') && !range?.startsWith(`npm:${name}@`);
  const isLocal = /^(workspace|link|portal):|^file:(?!.*\.tgz$)/.test(given);
  return { name, range: isOther ? undefined : range?.replace(/^npm:(.+@)?/, ''), use: isLocal ? 'auxiliary' : use };
}

export const javascript: Ecosystem = {
  name: 'javascript',
  manifests: /(^|\/)package\.json$/,
  locks: {
    'pnpm-lock.yaml': /^ {2}'?\/?(?<name>@?[^@\s']+)@(?<version>\d[^\s(:']*)/gm,
    'bun.lock': /^ {4}"[^"\n]+": \["(?<name>@?[^@"]+)@(?<version>\d[^"]*)"/gm,
    'yarn.lock': /^"?(?<name>@?[^@\s"]+)@.*\n {2}version:? "?(?<version>[^"\n]+)/gm,
    'package-lock.json': /node_modules\/(?<name>(?:@[^/"]+\/)?[^/"]+)":\s*\{\s*"version":\s*"(?<version>[^"]+)"/g,
  },
  read(repo, path) {
    const data = readJson(repo, path);
    const declared = new Map<string, Requirement>();
    for (const [section, use] of Object.entries(SECTIONS)) {
      for (const [name, range] of entriesAt(data, section)) {
        if (typeof range !== 'string') continue;
        const isOptional = section === 'peerDependencies' && at(data, 'peerDependenciesMeta', name, 'optional');
        // A peer's range is wide. The entry that installs it for development tells the version in use.
        const known = declared.get(name);
        if (!known) declared.set(name, requirement(repo, path, name, range, isOptional ? 'optional' : use));
        else if (section === 'peerDependencies' && known.use === 'dev') known.use = isOptional ? 'optional' : use;
      }
    }
    const name = textAt(data, 'name');
    // A nested file with nothing but `"type"` only tells Node how to load its folder.
    if (path.includes('/') && !name && declared.size === 0 && !data.scripts) return undefined;
    if (path.includes('__tests__/')) return undefined;
    return { name, manager: nodeManagerOf(repo, folderOf(path)), requirements: [...declared.values()] };
  },
};
