import { projectAssetFiles } from '../../../repo/asset-files.js';
import { folderOf, isUnder, normalisePath } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { agentOf } from '../discover.js';
import { type LintedFile, lintedFile } from './linted-file.js';

const MANIFEST = '.claude-plugin/plugin.json';
const SAMPLE = /(^|\/)(tests?|__tests__|fixtures?|testdata|templates?|node_modules|vendor)\//;

export const inPlugin = (plugin: string, path: string): string => (plugin === '.' ? path : `${plugin}/${path}`);

/** The folders of the plugins that the project itself holds. */
export const pluginFolders = (repo: Repo): string[] =>
  repo.files.filter((file) => file.endsWith(MANIFEST) && !SAMPLE.test(file)).map((file) => folderOf(folderOf(file)));

/** A manifest that lists its agents replaces the folder. */
function listedAgents(repo: Repo, plugin: string): string[] | undefined {
  try {
    const { agents } = JSON.parse(repo.read(inPlugin(plugin, MANIFEST)) ?? '');
    return agents && [agents].flat().flatMap((path) => normalisePath(`${plugin}/${path}`) ?? []);
  } catch {
    return undefined;
  }
}

export function pluginAgents(repo: Repo): LintedFile[] {
  return repo.once(pluginFolders).flatMap((plugin) => {
    const listed = listedAgents(repo, plugin);
    return projectAssetFiles(repo.root, inPlugin(plugin, 'agents'))
      .files.filter(({ file }) => file.endsWith('.md') && (listed?.some((path) => isUnder(file, path)) ?? true))
      .map((asset) => {
        const place = { file: asset.file, kind: 'agent', plugin } as const;
        return 'bytes' in asset
          ? lintedFile(place, asset.bytes.toString('utf8'))
          : lintedFile(place, '', agentOf(asset));
      });
  });
}
