import { PlannedFiles } from '../../plan/planned-files.js';
import type { Repo } from '../../repo/repo.js';
import { EXPORT_TARGETS, foldersOf, TOOLS } from '../../targets/registry.js';
import { listed } from '../../text/wording.js';
import { chosenTools } from './choice.js';

/** What to say of other tools once agents are written: where they were exported, and which tool shows signs of use and has none. */
export function exportAdvice(repo: Repo): string[] {
  const files = new PlannedFiles(repo.root);
  const chosen = chosenTools(files) ?? [];
  const found = TOOLS.filter((tool) => !chosen.includes(tool)).flatMap((tool) => {
    const sign = EXPORT_TARGETS[tool].signs.find((path) => repo.filesAt(path).length > 0);
    return sign === undefined ? [] : { tool, sign };
  });
  const folders = chosen.flatMap(foldersOf).map((folder) => `${folder}/`);
  const command = `/agent-team-creator:export ${found.map(({ tool }) => tool).join(' ')}`;
  const titles = listed(found.map(({ tool }) => EXPORT_TARGETS[tool].title));
  return [
    ...(chosen.length > 0 ? [`The exports follow the team, so also commit what changed in ${listed(folders)}.`] : []),
    ...(found.length > 0
      ? [
          `This project has ${listed(found.map(({ sign }) => sign))}. To give the team to ${titles} too, run ${command}.`,
        ]
      : []),
  ];
}
