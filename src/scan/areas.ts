import type { History } from '../repo/history.js';
import { byCodeUnit, folderOf, inFolder, nameOf, relativeTo } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { asciiSlug } from '../text/slug.js';
import type { Area } from './facts.js';
import { editsOf } from './miners/edits.js';
import { codeFiles } from './miners/hand-written.js';
import { groupBy, tally } from './miners/tally.js';
import { isTestFile } from './own-code.js';

/** Folders that only hold the parts of a project. */
const CONTAINER = /^(packages|apps|crates|services|libs|modules|projects|plugins|extensions)$/i;
const LAYOUT_FOLDER = /^(src|source|sources|lib|main|java|kotlin|scala|include|pkg|com|org|\.)$/i;
const GENERIC_FOLDER = /^(v\d+|utils?|helpers?|common|shared|misc|types|scripts)$/i;
const SIDE_FOLDER =
  /^(\.|([\w-]*docs?|public|website|scripts?|tools|bench(es|marks?)?|build-logic|buildSrc|support|config)\/)/i;
const SETTINGS = /\.(json|toml|ya?ml|xml|\w+proj|props|gradle(\.kts)?|md|txt|mod)$/;
const TEST_FOLDERS = ['test', 'tests', 'spec', 'src/test'];
const MAX_SUBJECTS = 5;
const MAX_AREAS = 24;
/** A folder with more than this share of the code is divided. */
const LARGEST_SHARE = 0.75;
const FILES_TO_DIVIDE_SOURCE = 100;
/** A folder with more than this share of the code stays an area of its own. */
const LARGEST_SHARE_TO_JOIN = 0.25;
/** Nearly everything changes with the busiest folder, so a shared commit must be this much likelier than chance. */
const LIFT_TO_JOIN = 1.3;
const MIN_COMMITS_TO_JOIN = 5;
/** A folder joins another when this share of its commits changed the other too. */
const SHARE_TO_JOIN = 0.6;

/** A folder, or with `isLoose` only the files that lie directly in it. */
interface AreaFolder {
  folder: string;
  isLoose: boolean;
  files: string[];
  commits: Set<number>;
}

/** The areas of the code, the busiest first. Folders that change together are one area. */
export function findAreas(repo: Repo, history: History): Area[] {
  const code = codeFiles(repo).filter((path) => !isTestFile(path));
  const central = code.filter((path) => !SIDE_FOLDER.test(path) && !/(^|\/)[^/]*\.config\.\w+$/.test(path));
  const files = central.length > 0 ? central : code;
  const parts = divide('.', files, files.length);
  const edits = editsOf(repo, history);
  countCommits(parts, edits);
  const busiestFirst = parts.sort(
    (a, b) => b.commits.size - a.commits.size || b.files.length - a.files.length || byCodeUnit(a.folder, b.folder),
  );
  const groups = join(busiestFirst, files.length, edits.length)
    .filter((group, index) => index === 0 || !isSingleFile(group))
    .slice(0, MAX_AREAS);
  const names = new Set<string>();
  const sharedTests = TEST_FOLDERS.filter((folder) => repo.hasFolder(folder)).map((folder) => `${folder}/**`);
  return groups.map((group) => ({
    name: nameFor(group[0] as AreaFolder, names),
    scope: group.flatMap(scopeOf),
    files: group.reduce((sum, part) => sum + part.files.length, 0),
    subjects: subjectsOf(group),
    tests: group.some(({ folder, isLoose }) => !isLoose && repo.filesUnder(folder).some(isTestFile)) ? [] : sharedTests,
    commits: new Set(group.flatMap((part) => [...part.commits])).size,
  }));
}

const isSingleFile = (group: AreaFolder[]): boolean => group.flatMap(({ files }) => files).length < 2;

function divide(folder: string, files: string[], total: number): AreaFolder[] {
  const start = folder === '.' ? 0 : folder.length + 1;
  const children = groupBy(files, (path) => path.slice(0, Math.max(0, path.indexOf('/', start))));
  const loose = children.get('') ?? [];
  children.delete('');
  const isFull = /^(src|lib)$/.test(folder) && files.length > FILES_TO_DIVIDE_SOURCE;
  const isLarge = (isFull || files.length > total * LARGEST_SHARE) && loose.length < files.length / 2;
  if (folder !== '.' && !isLarge && !CONTAINER.test(nameOf(folder))) {
    return [{ folder, isLoose: false, files, commits: new Set() }];
  }
  const parts = [...children].flatMap(([child, inside]) => divide(child, inside, total));
  return loose.length === 0 ? parts : [...parts, { folder, isLoose: true, files: loose, commits: new Set() }];
}

function countCommits(parts: AreaFolder[], edits: History['commits']): void {
  const whole = new Map(parts.filter((part) => !part.isLoose).map((part) => [part.folder, part]));
  const loose = new Map(parts.filter((part) => part.isLoose).flatMap((part) => part.files.map((file) => [file, part])));
  const partOf = (path: string): AreaFolder | undefined =>
    path === '.' ? undefined : (loose.get(path) ?? whole.get(path) ?? partOf(folderOf(path)));
  edits.forEach(({ changes }, index) => {
    // An update of dependencies changes every manifest, and would tie all packages together.
    for (const { path } of changes) if (!SETTINGS.test(path)) partOf(path)?.commits.add(index);
  });
}

/** Each folder joins the busier one that most of its commits also change, or leads a group of its own. */
function join(parts: AreaFolder[], files: number, commits: number): AreaFolder[][] {
  const groups: AreaFolder[][] = [];
  for (const part of parts) {
    const canJoin = part.commits.size >= MIN_COMMITS_TO_JOIN && part.files.length <= files * LARGEST_SHARE_TO_JOIN;
    const candidates = canJoin ? groups.slice(0, MAX_AREAS) : [];
    const shares = candidates.map(
      ([leader]) => [...part.commits].filter((commit) => leader?.commits.has(commit)).length,
    );
    const most = Math.max(0, ...shares);
    const home = candidates[shares.indexOf(most)];
    const byChance = (home?.[0]?.commits.size ?? 0) / commits;
    if (home && most / part.commits.size >= Math.max(SHARE_TO_JOIN, byChance * LIFT_TO_JOIN)) home.push(part);
    else groups.push([part]);
  }
  return groups;
}

function scopeOf({ folder, isLoose, files }: AreaFolder): string[] {
  if (!isLoose) return [`${folder}/**`];
  const extensions = tally(files.map((path) => path.slice(path.lastIndexOf('.'))));
  return extensions.slice(0, 3).map(([extension]) => inFolder(folder, `*${extension}`));
}

function subjectsOf(group: AreaFolder[]): string[] {
  const names = group.flatMap(({ folder, files }) =>
    files.flatMap((path) =>
      folderOf(relativeTo(folder, path))
        .split('/')
        .filter((name) => !LAYOUT_FOLDER.test(name))
        .slice(0, 2),
    ),
  );
  const isSubject = ([name, files]: [string, number]) =>
    files >= 3 && /^[a-z][\w-]{1,30}$/i.test(name) && !GENERIC_FOLDER.test(name);
  return tally(names)
    .filter(isSubject)
    .slice(0, MAX_SUBJECTS)
    .map(([name]) => name);
}

function nameFor({ folder }: AreaFolder, taken: Set<string>): string {
  const words = folder
    .split('/')
    .filter((word) => !LAYOUT_FOLDER.test(word))
    .map((word) => asciiSlug(word.replace(/([a-z\d])([A-Z])/g, '$1-$2'), Infinity))
    .filter(Boolean);
  const short = words.at(-1) ?? (folder === '.' && taken.has('core') ? 'root' : 'core');
  let name = taken.has(short) && words.length > 1 ? words.slice(-2).join('-') : short;
  for (let number = 2; taken.has(name); number++) name = `${short}-${number}`;
  taken.add(name);
  return name;
}
