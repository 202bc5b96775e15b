import { counted } from '../../text/wording.js';
import { type UncoveredArea, uncoveredAreas } from '../known-folders.js';
import type { Finding, FindingSource, Subject } from './finding.js';

/** The folders of new code that neither a scope nor a hand-written agent covers. */
export function foldersToCover({ repo, team, agents }: Pick<Subject, 'repo' | 'team' | 'agents'>): UncoveredArea[] {
  if (!agents.some(({ state }) => state === 'present')) return [];
  const tracked = new Set(agents.flatMap((agent) => ('file' in agent ? [agent.file] : [])));
  const handWritten = team.assets.agents.filter(({ origin, file }) => origin === 'project' && !tracked.has(file));
  // A hand-written agent has no scope, so it covers the folders that it names.
  return uncoveredAreas(repo, team.records).filter(
    ({ folder }) => !handWritten.some(({ text }) => text.includes(`${folder}/`)),
  );
}

export const uncovered: FindingSource = {
  rules: { uncovered: "A folder of new code lies in no agent's scope." },
  find(subject) {
    const { base } = subject;
    return foldersToCover(subject).map(
      ({ folder, files }): Finding => ({
        file: files[0] as string,
        line: 1,
        rule: 'uncovered',
        severity: 'note',
        message: `${folder}/ is new, has ${counted(files.length, 'source file')}, and lies in no agent's scope.`,
        fix: 'Run /agent-team-creator:refresh to have an agent proposed for it.',
        ...(base && { preexisting: base.hasFolder(folder) }),
      }),
    );
  },
};
