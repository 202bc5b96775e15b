import { projectAssetFiles, userAssetFiles } from '../../../repo/asset-files.js';
import { COMMANDS_FOLDER } from '../../../repo/layout.js';
import { inFolder } from '../../../repo/paths.js';
import { packageAssets, type Skill, skillOf } from '../discover.js';
import { setUpPlaces } from '../set-up.js';
import { oncePerRun } from './lint-rule.js';
import type { LintedFile } from './linted-file.js';
import { inPlugin, pluginFolders } from './plugins.js';

/** The skills that Claude Code has in every project. */
export const BUNDLED_SKILLS =
  `batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts init loop plugin-authoring
  review run run-skill-generator security-review simplify update-config verify workflow-authoring`.split(/\s+/);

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
  const { packages } = repo.once(setUpPlaces);
  const ofPlugins = plugins.flatMap((plugin) => filesIn(inPlugin(plugin, 'skills')));
  const skills = [
    ...assets.skills,
    ...packages.flatMap((base) => repo.once(packageAssets, base).skills),
    ...ofPlugins.filter(({ file }) => file.endsWith('/SKILL.md')).map(skillOf),
  ];
  for (const skill of skills) add(skill, skill.name, skill.frontMatter.name);
  const folders = [
    ...['.', ...packages].map((base) => inFolder(base, COMMANDS_FOLDER)),
    ...plugins.map((plugin) => inPlugin(plugin, 'commands')),
  ];
  for (const command of [...folders.flatMap(filesIn), ...userAssetFiles(repo.root, COMMANDS_FOLDER)])
    add(skillOf(command), command.file.replace(/^(.*\/)?commands\/|\.md$/g, '').replaceAll('/', ':'));
  return byName;
});
