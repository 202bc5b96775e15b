import type { PlannedFiles } from '../../plan/planned-files.js';
import { projectAssetFiles, userAssetFiles } from '../../repo/asset-files.js';
import { COMMANDS_FOLDER, SKILLS_FOLDER, skillPath } from '../../repo/layout.js';
import { nameOf } from '../../repo/paths.js';
import { listStored } from '../../repo/stored.js';
import type { Team } from '../read-team.js';

/** Claude Code's own commands and skills with a hyphen. Every name of ours has one, so the others cannot clash. */
const BUILT_IN = new Set(
  `add-dir auto-mode-setup claude-api code-review deep-research extra-usage fewer-permission-prompts install-github-app
  install-slack-app list-agents output-style plugin-authoring pr-comments privacy-settings release-notes reload-plugins
  reload-skills remote-control remote-env run-skill-generator security-review team-onboarding terminal-setup update-config
  workflow-authoring workflow-launch-exec`.split(/\s+/),
);

/** Whether a new skill can have this name without hiding or overwriting anything, in any letter case. */
export function isFreeForSkill(files: PlannedFiles, team: Team, name: string): boolean {
  const { root } = files;
  if (BUILT_IN.has(name) || files.read(skillPath(name)) !== null) return false;
  const commands = [...projectAssetFiles(root, COMMANDS_FOLDER).files, ...userAssetFiles(root, COMMANDS_FOLDER)];
  const taken = [
    ...listStored(root, SKILLS_FOLDER).map(nameOf),
    ...team.assets.skills.flatMap((skill) => [skill.name, String(skill.frontMatter.name)]),
    ...commands.map(({ file }) => nameOf(file).slice(0, -'.md'.length)),
    // A skill that the user deleted keeps its name.
    ...team.records.flatMap(({ wiring = [] }) => wiring.map((entry) => entry.name)),
  ];
  return !taken.some((other) => other.toLowerCase() === name);
}
