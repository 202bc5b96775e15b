import type { Commit, History } from '../../repo/history.js';
import { folderOf, isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { clip, composeBrief } from '../../run/briefs/compose.js';
import { TRANSLATION } from '../../run/briefs/excerpts.js';
import type { Scan } from '../../scan/facts.js';
import { ownFiles } from '../../scan/own-code.js';
import { bearsOn } from '../../team/mined/fact-scope.js';
import type { Team } from '../../team/read-team.js';
import type { LookupResult } from '../lookups/sources.js';
import { isFix, isOrdinaryChange, withFolders } from './commits.js';
import { instructionItems } from './instructions.js';
import { commandItems, factItems, sourceItems } from './scan-items.js';

const MAX_OVERVIEW_CHARACTERS = 24_000;

/** All that briefs are made from. */
export interface Material {
  repo: Repo;
  scan: Scan;
  history: History;
  sources: LookupResult[];
  /** What the user said of one agent. A claim made of these words needs no anchor. */
  said?: string;
}

export interface RosterRequest {
  most: number;
  folder?: string;
  /** The user described what they want, so no other roster can stand in for it. */
  isExact?: boolean;
  /** What is asked of the architect beyond the usual, in whole paragraphs. */
  wishes: string[];
}

export function overviewBrief({ repo, scan, history, sources }: Material, team: Team, request: RosterRequest): string {
  const { most, folder = '.', wishes } = request;
  const commits = history.commits.filter(({ changes }) => changes.some(({ path }) => isUnder(path, folder)));
  const languages = scan.languages.slice(0, 6).map(({ name, share }) => `${name} ${Math.round(share * 100)}%`);
  const inFolder = <T>(items: T[], pathOf: (item: T) => string) =>
    items.filter((item) => isUnder(pathOf(item), folder));
  return composeBrief(repo.root, MAX_OVERVIEW_CHARACTERS, {
    title: `Overview of ${clip(scan.name, 80)}`,
    opening: [
      `${scan.files} files; ${languages.join(', ')}. ${commits.length} commits in the last 24 months${history.complete ? '' : ' (the history is incomplete)'}.`,
      `Propose at most ${most} agents.${folder === '.' ? '' : ` The team is for ${folder}/ alone, so keep each scope inside it.`}`,
      ...wishes,
    ].join('\n\n'),
    parts: [
      { heading: 'Agents and skills that exist', weight: 2, items: existingItems(repo, team) },
      {
        heading: 'Packages',
        weight: 1,
        items: inFolder(scan.packages, ({ path }) => path).map(({ path, ecosystem }) => `- ${path} (${ecosystem})`),
      },
      { heading: 'Stack', weight: 0.7, items: stackItems(scan) },
      {
        heading: 'Folders (files, commits, of which fixes)',
        weight: 3,
        items: folderItems(repo, commits, folder),
      },
      {
        heading: 'Areas that change together',
        weight: 1.5,
        items: scan.areas.map(({ name, scope, commits }) =>
          clip(`- ${name}, ${commits} commits: ${scope.join(' ')}`, 300),
        ),
      },
      {
        heading: 'Mined facts',
        weight: 5,
        items: factItems(scan.facts.filter((fact) => bearsOn(fact, [folder]))).map((item) =>
          clip(item, item.startsWith('- (lead') ? 170 : 320),
        ),
      },
      { heading: 'Recent commits', weight: 5, items: commits.filter(isOrdinaryChange).slice(0, 120).map(withFolders) },
      { heading: 'Commands', weight: 1, items: commandItems(scan.commands) },
      {
        heading: "From the project's instructions",
        weight: 3,
        items: instructionItems(repo, 'rules conventions architecture never must always review'),
      },
      { heading: 'From docs and the tracker', weight: 2, items: sourceItems(sources, 400) },
    ],
    closing: 'Reply with the roster as one JSON object.',
  });
}

/** Ignored files and the user's own are left out, as nothing of theirs may reach a brief. Clashes with them are caught on the reply. */
function existingItems(repo: Repo, { assets }: Team): string[] {
  const items = [...assets.agents, ...assets.skills]
    .filter(({ file, description }) => description && repo.hasFile(file))
    .map(({ name, description }) => clip(`- ${name}: ${description?.replace(/\s+/g, ' ')}`, 260));
  return items.length > 0 ? items : ['None.'];
}

export function stackItems({ stack }: Pick<Scan, 'stack'>): string[] {
  const names = [...new Set(stack.map(({ name, version }) => (version ? `${name} ${version}` : name)))];
  const perLine = 8;
  return Array.from({ length: Math.ceil(names.length / perLine) }, (_, line) =>
    names.slice(line * perLine, (line + 1) * perLine).join(', '),
  );
}

/** The folders with the most commits, leaving out tiny ones and folders of translations, down to four levels below the top. */
function folderItems(repo: Repo, commits: Commit[], top: string): string[] {
  const depth = top === '.' ? 0 : top.split('/').length;
  const foldersOf = (path: string) => {
    const parts = folderOf(path).split('/');
    return parts.slice(depth, depth + 4).map((_, index) => parts.slice(0, depth + index + 1).join('/'));
  };
  const rows = new Map<string, { files: number; commits: number; fixes: number }>();
  for (const folder of ownFiles(repo)
    .filter((path) => isUnder(path, top))
    .flatMap(foldersOf)) {
    const row = rows.get(folder) ?? { files: 0, commits: 0, fixes: 0 };
    rows.set(folder, { ...row, files: row.files + 1 });
  }
  for (const commit of commits) {
    for (const folder of new Set(commit.changes.flatMap(({ path }) => foldersOf(path)))) {
      const row = rows.get(folder);
      if (row) Object.assign(row, { commits: row.commits + 1, fixes: row.fixes + Number(isFix(commit)) });
    }
  }
  return [...rows]
    .filter(([folder, { files }]) => files > 2 && !TRANSLATION.test(folder))
    .sort(([, a], [, b]) => b.commits - a.commits || b.files - a.files)
    .slice(0, 120)
    .map(([folder, row]) => `- ${folder}/ (${row.files}, ${row.commits}, ${row.fixes})`);
}
