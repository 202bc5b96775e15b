import { baseOf, byCodeUnit, folderOf, foldersAbove, isUnder, nameOf, pathMatcher } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { isCodeFile } from '../scan/miners/hand-written.js';
import { groupBy } from '../scan/miners/tally.js';
import { isTestFile } from '../scan/own-code.js';
import type { AgentRecord } from './record.js';

// A record lists the folders that lay outside its scope when it was written. Any other folder outside it is new, and no history is needed to see that.

/** Folders that only hold the parts of a project, so that a new folder in one is a new part. */
const CONTAINER = /^(src|packages|apps|crates|services|libs|modules|projects|plugins|extensions)$/i;
const NOT_PRODUCT_CODE = /^(\.|([\w-]*docs?|scripts?|tools|bench(es|marks?)?)\/)/i;

export interface UncoveredArea {
  folder: string;
  /** Its hand-written code, without tests. */
  files: string[];
}

const basesOf = (scope: readonly string[]) => scope.filter((pattern) => !pattern.startsWith('!')).map(baseOf);
const isEverything = (scope: readonly string[]) => basesOf(scope).length === 0 || scope.includes('**');

/** The largest folders that lie beside a scope. */
export function foldersOutside(repo: Repo, scope: readonly string[]): string[] {
  const bases = basesOf(scope);
  const covers = isEverything(scope) ? () => false : pathMatcher(scope);
  const isDivided = (folder: string) => CONTAINER.test(nameOf(folder)) || bases.some((base) => isUnder(base, folder));
  const folders = repo.files
    .filter((file) => !NOT_PRODUCT_CODE.test(file) && !covers(file))
    .flatMap((file) => foldersAbove(file).find((folder) => !isDivided(folder)) ?? []);
  return [...new Set(folders)].sort(byCodeUnit);
}

/** The folders of code that came after an agent was written, and that lie in no scope. A reviewer of everything covers nothing. */
export function uncoveredAreas(repo: Repo, records: readonly AgentRecord[]): UncoveredArea[] {
  if (records.some(({ role, scope }) => role === 'specialist' && isEverything(scope))) return [];
  const scopes = records.filter(({ scope }) => !isEverything(scope)).map(({ scope }) => pathMatcher(scope));
  const outside = repo.files.filter((file) => !NOT_PRODUCT_CODE.test(file) && !scopes.some((covers) => covers(file)));
  const outsideByFolder = groupBy(outside, folderOf);
  const areas = new Map<string, Set<string>>();
  for (const { knownFolders, scope } of records) {
    if (knownFolders === undefined) continue;
    const known = new Set(knownFolders);
    const onTheWay = new Set([...knownFolders, ...basesOf(scope)].flatMap((folder) => foldersAbove(`${folder}/`)));
    for (const files of outsideByFolder.values()) {
      const folder = foldersAbove(files[0] as string).find(
        (each) => known.has(each) || !(onTheWay.has(each) || CONTAINER.test(nameOf(each))),
      );
      if (folder === undefined || known.has(folder)) continue;
      for (const file of files) areas.set(folder, (areas.get(folder) ?? new Set()).add(file));
    }
  }
  return [...areas]
    .filter(([folder]) => !foldersAbove(folder).some((above) => areas.has(above)))
    .map(([folder, files]) => ({
      folder,
      files: [...files].filter((file) => !isTestFile(file) && isCodeFile(repo, file)).sort(),
    }))
    .filter(({ files }) => files.length > 0)
    .sort((a, b) => byCodeUnit(a.folder, b.folder));
}
