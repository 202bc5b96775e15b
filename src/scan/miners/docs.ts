import { isIgnored } from '../../repo/git-queries.js';
import type { History } from '../../repo/history.js';
import { folderOf, foldersAbove, nameOf, pathFrom, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { fileIn } from '../find-files.js';
import { isTestFile } from '../own-code.js';
import { codeFiles } from './hand-written.js';
import { isMined, minedFiles, textOf } from './mined-files.js';
import { PACKAGE_NOUNS } from './recipes.js';
import { groupBy } from './tally.js';

const GUIDE =
  /^(architecture|design|maintenance|maintaining|hacking|internals|develop(ment|ing)|testing|conventions|style-?guide)\.(md|rst|txt)$/i;
const INSTRUCTIONS = /^(readme|contributing|agents|claude)\.(md|rst)$/i;
const DECISIONS = /(^|\/)(adrs?|decisions)$/i;
/** A README in these is a lesson or a report, and does not say how to change the code. */
const FOR_READERS = /(^|\/)(tutorials?|guides?|bench(es|marks?)?|docker|contrib)\//i;
/** A doc that says a path is gone is not out of date. */
const SAYS_GONE =
  /\b(no longer|removed|deleted|moved|renamed|formerly|previously|used to|there is no|not exist|instead of)\b/i;
const PATH_IN_DOC = /`([\w.@-]+(?:\/[\w.@-]+)+)\/?`|\]\(([\w.@-]+(?:\/[\w.@-]+)+)\/?[)#]/g;
const MIN_README_CHARACTERS = 1500;
const MAX_DOCS = 300;
const MAX_POINTERS = 4;

export function docFacts(repo: Repo, history: History): Fact[] {
  const all = minedFiles(repo).filter((path) => /\.(md|rst|txt)$/i.test(path));
  const guides = all.filter((path) => GUIDE.test(nameOf(path)) || INSTRUCTIONS.test(nameOf(path))).slice(0, MAX_DOCS);
  const stale = staleDocs(repo, history, guides);
  const codeFolders = new Set(codeFiles(repo).map(folderOf));
  const nested = guides.filter((path) => explainsItsFolder(repo, path, codeFolders));
  const general = guides.filter((path) => isProjectWide(path) && !/^(readme|claude)/i.test(nameOf(path)));
  return [...stale, ...nestedDocs(nested), ...general.map(projectDoc), ...decisionRecords(all), ...ownersLead(repo)];
}

/** Whether a doc lies among the code that it explains. A package's README speaks to the package's users. */
function explainsItsFolder(repo: Repo, path: string, codeFolders: Set<string>): boolean {
  const [folder, name] = [folderOf(path), nameOf(path)];
  // The host loads CLAUDE.md itself.
  if (isProjectWide(path) || /^claude/i.test(name) || !codeFolders.has(folder) || isTestFile(path)) return false;
  if (FOR_READERS.test(path)) return false;
  return (
    !/^readme/i.test(name) ||
    (!fileIn(repo, folder, [...PACKAGE_NOUNS.keys()]) && textOf(repo, path).length >= MIN_README_CHARACTERS)
  );
}

/** A program cannot tell whether a doc is still true, so these are leads for a brief and never claims. */
function nestedDocs(paths: string[]): Fact[] {
  return [...groupBy(paths, (path) => path.split('/')[0] as string)].map(([top, all]) => {
    const named = all
      .toSorted((a, b) => Number(GUIDE.test(nameOf(b))) - Number(GUIDE.test(nameOf(a))))
      .slice(0, MAX_POINTERS);
    return {
      id: `doc:${top}`,
      kind: 'doc',
      paths: named.map(folderOf),
      text: `${listed(named.map(code))} may explain the code beside ${named.length === 1 ? 'it' : 'them'}.`,
      anchors: named.map((path) => ({ path })),
      weight: 0.25,
    };
  });
}

/** A doc at the top of the project is easy to find, so it is weighted to go into a brief but not into an agent. */
const projectDoc = (path: string): Fact => ({
  id: `doc:${path}`,
  kind: 'doc',
  paths: ['.'],
  text: `${code(path)} may hold conventions for the whole project.`,
  anchors: [{ path }],
  weight: 0.2,
});

const isProjectWide = (path: string): boolean => /^(\.|docs?|\.github)$/.test(folderOf(path));

function decisionRecords(all: string[]): Fact[] {
  return [...groupBy(all, folderOf)]
    .filter(([folder, records]) => DECISIONS.test(folder) && records.length >= 2)
    .map(([folder]) => ({
      id: `doc:${folder}`,
      kind: 'doc',
      paths: [folderOf(folder.replace(/(^|\/)docs?\/.*/, '$1docs'))],
      text: `Design decisions are recorded in ${code(folder)}. Search them before you change a design.`,
      anchors: [{ path: folder }],
      weight: 0.25,
    }));
}

/** The file names people, so only its place is given. */
function ownersLead(repo: Repo): Fact[] {
  const path = fileIn(repo, '.', ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS']);
  if (path === undefined) return [];
  const text = `${code(path)} shows how the maintainers divide the code.`;
  return [{ id: `doc:${path}`, kind: 'doc', paths: ['.'], text, anchors: [], weight: 0.1 }];
}

const lineAround = (text: string, index: number): string =>
  text.slice(text.lastIndexOf('\n', index) + 1).split('\n', 1)[0] as string;

/** The paths that a doc names and that do not exist, each with the project paths that it may mean. */
function missingPathsIn(repo: Repo, doc: string) {
  return [...textOf(repo, doc).matchAll(PATH_IN_DOC)].flatMap(({ 1: span, 2: link, index, input }) => {
    const written = (span ?? link) as string;
    const meanings = upwardFrom(folderOf(doc)).flatMap((folder) => pathFrom(folder, written) ?? []);
    const exists = meanings.some((path) => repo.hasFile(path) || repo.hasFolder(path));
    return exists || SAYS_GONE.test(lineAround(input, index)) ? [] : [{ doc, written, meanings }];
  });
}

/** A missing path is stale only if history shows it being deleted: most others are routes, outputs or examples. */
function staleDocs(repo: Repo, history: History, guides: string[]): Fact[] {
  // A link, such as CLAUDE.md to AGENTS.md, has no size, so its target is read only once.
  const mentions = guides.filter((doc) => repo.size(doc) > 0).flatMap((doc) => missingPathsIn(repo, doc));
  if (mentions.length === 0) return [];
  const deletions = history.commits.flatMap(({ changes }) => changes.filter(({ status }) => status === 'deleted'));
  const deleted = new Set(deletions.flatMap(({ path }) => (isMined(path) ? [path, ...foldersAbove(path)] : [])));
  const isStale = (gone: string) =>
    deleted.has(gone) && repo.whyUnseen(gone) === undefined && !isIgnored(repo, [gone, `${gone}/`]);
  const stale = mentions.slice(0, MAX_DOCS).filter(({ meanings }) => meanings.some(isStale));
  return [...groupBy(stale, ({ doc }) => doc)].map(([doc, found]) => {
    const gone = [...new Set(found.map(({ written }) => written))].slice(0, 3);
    return {
      id: `stale-doc:${doc}`,
      kind: 'stale-doc',
      paths: [isProjectWide(doc) ? '.' : folderOf(doc)],
      // In backticks a path would be taken for one that exists.
      text: `${code(doc)} is out of date in places: it names ${listed(gone.map((path) => `"${path}"`))}, since moved or deleted.`,
      anchors: gone.map((quote) => ({ path: doc, quote })),
      weight: /^(agents|claude)/i.test(nameOf(doc)) ? 0.5 : 0.25,
    };
  });
}
