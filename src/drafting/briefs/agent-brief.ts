import type { Profile } from '../../claims/draft.js';
import type { Commit } from '../../repo/history.js';
import { baseOf, folderOf, isUnder, nameOf, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { clip, composeBrief } from '../../run/briefs/compose.js';
import { generatedFiles } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import { outline } from '../../syntax/outline.js';
import { bearsOn } from '../../team/mined/fact-scope.js';
import { isSecretFile } from '../../text/secrets.js';
import { filesBeyondCode, troubledCommits } from './beyond-code.js';
import { ciItems } from './ci.js';
import { churnOf, contrastingCommits, headline, isFix, isOrdinaryChange, withFiles } from './commits.js';
import { instructionItems } from './instructions.js';
import { type Material, stackItems } from './overview.js';
import { commandItems, factItems, sourceItems } from './scan-items.js';

const MAX_BRIEF_CHARACTERS = 40_000;

/** The words by which to find what bears on an agent. */
export const topicOf = ({ domains, scope, role }: Profile): string =>
  [...domains, ...scope, role === 'reviewer' ? 'review rules conventions never must' : 'test'].join(' ');

export const introduce = ({ name, role, description, scope }: Profile): string =>
  `The agent is ${name}, a ${role}: ${description}\nIts scope: ${scope.join(', ') || 'the whole project'}`;

/** What a drafter starts from. `remarks` are whole paragraphs about the task, such as the architect's questions. */
export function agentBrief(
  { repo, scan, history, sources }: Material,
  profile: Profile,
  remarks: string[],
  closing = 'Reply with one JSON object: requests, or the sections of the agent.',
): string {
  const scope = profile.scope.length > 0 ? profile.scope : ['.'];
  const inScope = pathMatcher(scope);
  const generated = generatedFiles(repo);
  const files = ownFiles(repo).filter((path) => inScope(path) && !generated.has(path) && !isSecretFile(path));
  const commits = history.commits.filter(({ changes }) =>
    changes.some(({ path }) => inScope(path) && repo.hasFile(path)),
  );
  const churn = churnOf(commits);
  const busiest = files.toSorted((a, b) => (churn.get(b) ?? 0) - (churn.get(a) ?? 0));
  const isNear = (folder: string) => scope.map(baseOf).some((base) => isUnder(base, folder) || isUnder(folder, base));
  const isMostlyHere = ({ changes }: Commit) =>
    changes.filter(({ path }) => inScope(path)).length * 3 >= changes.length;
  const fixes = commits.filter((commit) => isFix(commit) && isOrdinaryChange(commit)).slice(0, 60);
  return composeBrief(repo.root, MAX_BRIEF_CHARACTERS, {
    title: `Brief for ${profile.name}`,
    opening: [introduce(profile), ...remarks].join('\n\n'),
    parts: [
      {
        heading: 'Mined facts, by id',
        weight: 6,
        items: factItems(scan.facts.filter((fact) => bearsOn(fact, scope))),
      },
      {
        heading: 'Files that may show what outlives a change, going by their names',
        weight: 4,
        items: filesBeyondCode(repo, commits, scope),
      },
      {
        heading: 'Commits that may be about old data, compatibility, races or a repeated mistake',
        weight: 2.5,
        items: troubledCommits(commits),
      },
      { heading: 'Commands', weight: 1.5, items: commandItems(scan.commands.filter(({ cwd }) => isNear(cwd))) },
      {
        heading: 'Stack',
        weight: 0.7,
        items: stackItems({ stack: scan.stack.filter(({ source }) => isNear(folderOf(source))).slice(0, 24) }),
      },
      { heading: "From the project's instructions", weight: 5, items: instructionItems(repo, topicOf(profile)) },
      {
        heading: 'Typical changes (+ added, - deleted)',
        weight: 4,
        items: contrastingCommits(commits.filter(isMostlyHere), 6).map(withFiles),
      },
      {
        heading: 'Recent fixes',
        weight: 4,
        items: fixes.map((fix) => {
          const touched = new Set(fix.changes.filter(({ path }) => inScope(path)).map(({ path }) => nameOf(path)));
          return clip(`- ${headline(fix)} (${[...touched].join(' ')})`, 200);
        }),
      },
      { heading: 'Files, the busiest first', weight: 4, items: fileItems(busiest) },
      { heading: 'Outlines of the busiest files', weight: 6, items: outlineItems(repo, busiest) },
      { heading: 'What CI runs', weight: 2.5, items: ciItems(repo, scan.commands) },
      { heading: 'From docs and the tracker, by source id', weight: 4, items: sourceItems(sources, 2000) },
    ],
    closing,
  });
}

function fileItems(files: string[]): string[] {
  const folders = new Map<string, string[]>();
  for (const path of files) {
    const names = folders.get(folderOf(path)) ?? [];
    names.push(nameOf(path));
    folders.set(folderOf(path), names);
  }
  const shown = 24;
  return [...folders]
    .slice(0, 200)
    .map(
      ([folder, names]) =>
        `- ${folder}/: ${names.slice(0, shown).join(' ')}${names.length > shown ? ` [${names.length - shown} more]` : ''}`,
    );
}

/** Lists only the names that files declare, which is enough to request a symbol. Where files mirror each other, one is shown. */
function outlineItems(repo: Repo, files: string[]): string[] {
  const seen = new Set<string>();
  return files
    .filter((path) => !isTestFile(path))
    .slice(0, 60)
    .flatMap((path) => {
      const text = repo.read(path) ?? '';
      const names = [...new Set(outline(path, text).map(({ name }) => name))].join(' ');
      if (names === '' || seen.has(names)) return [];
      seen.add(names);
      return [clip(`- ${path} (${text.split('\n').length} lines): ${names}`, 600)];
    });
}
