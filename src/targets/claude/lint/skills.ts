import { projectAssetFiles, userAssetFiles } from '../../../repo/asset-files.js';
import { COMMANDS_FOLDER } from '../../../repo/layout.js';
import { type Skill, skillOf } from '../discover.js';
import { oncePerRun } from './lint-rule.js';
import type { LintedFile } from './linted-file.js';
import { inPlugin, pluginFolders } from './plugins.js';

export const listedSkills = ({ frontMatter }: LintedFile): string[] =>
  [frontMatter.skills].flat().flatMap((item) => (typeof item === 'string' ? (item.match(/[^\s,]+/g) ?? []) : []));

/** What `skills:` can name: a skill, by its folder or its `name`, or a command. The first of a name wins. */
export const skillsByName = oncePerRun(({ repo, assets }) => {
  const byName = new Map<string, Skill>();
  const add = (skill: Skill, ...names: unknown[]) => {
    for (const name of names) if (typeof name === 'string' && !byName.has(name)) byName.set(name, skill);
  };
  const filesIn = (folder: string) => projectAssetFiles(repo.root, folder).files;
  const plugins = repo.once(pluginFolders);
  const ofPlugins = plugins.flatMap((plugin) => filesIn(inPlugin(plugin, 'skills')));
  const skills = [...assets.skills, ...ofPlugins.filter(({ file }) => file.endsWith('/SKILL.md')).map(skillOf)];
  for (const skill of skills) add(skill, skill.name, skill.frontMatter.name);
  const folders = [COMMANDS_FOLDER, ...plugins.map((plugin) => inPlugin(plugin, 'commands'))];
  for (const command of [...folders.flatMap(filesIn), ...userAssetFiles(repo.root, COMMANDS_FOLDER)])
    add(skillOf(command), command.file.replace(/^(.*\/)?commands\/|\.md$/g, '').replaceAll('/', ':'));
  return byName;
});
