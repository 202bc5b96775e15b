import type { Commit, History } from '../../repo/history.js';
import { folderOf, isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Fact } from '../facts.js';
import { editsOf } from './edits.js';
import { generatedFiles } from './generated.js';
import { isTest } from './hand-written.js';
import { minedFiles } from './mined-files.js';
import type { Miner } from './miner.js';
import { groupBy, tally } from './tally.js';
import { code, listed } from './wording.js';

/** Names that a language or framework hands out, so that sharing them means nothing. */
const CONVENTIONAL =
  /^(\..*|.*\.(txt|plist)|(index|main|mod|lib|__init__|__main__|page|layout|loading|error|route|types?|utils?|constants|styles?|show|new|edit|_?form|doc|models|views|urls|apps|admin|forms|serializers|tests|conftest|setup|readme|changelog|licen[cs]e|package|[tj]sconfig|cargo|pyproject|build|go|pom|cmakelists|makefile|dockerfile|program|appdelegate|globalusings|appsettings|launchsettings|androidmanifest|assemblyinfo|extensions|\w+\.config|\+\w+)(\..*)?)$/i;
const VERSION_OR_DATE = /^v?\d[\d._-]*$|^\d{4}-\d\d/;
/** Android resources override each other by name, and results and test data are records. */
const NEVER_MIRRORED = /(^|\/)(res|bench\w*)\//;
const MAX_SIBLINGS = 120;
const MIN_COMMITS_TO_JUDGE = 5;

interface Folder {
  path: string;
  /** Its files, relative to it, without the conventional ones. */
  names: Set<string>;
}

export const mirrors: Miner = {
  name: 'mirrors',
  mine(repo, history) {
    const facts = mirrorFacts(repo, history);
    return { facts, mirrors: facts.map(({ paths }) => ({ paths })) };
  },
};

const mirrorFacts = (repo: Repo, history: History): Fact[] =>
  repo.once(findMirrors).flatMap((folders) => describe(folders, editsOf(repo, history)) ?? []);

export const mirroredFolders = (repo: Repo, history: History): string[][] =>
  mirrorFacts(repo, history).map(({ paths }) => paths);

function findMirrors(repo: Repo): Folder[][] {
  const generated = generatedFiles(repo);
  const files = minedFiles(repo).filter(
    (path) => !generated.has(path) && !CONVENTIONAL.test(nameOf(path)) && !NEVER_MIRRORED.test(path) && !isTest(path),
  );
  return mirrorsUnder('', files);
}

function mirrorsUnder(prefix: string, files: string[]): Folder[][] {
  const children = groupBy(files, (path) => path.slice(0, path.indexOf('/', prefix.length) + 1));
  children.delete('');
  const siblings = [...children]
    .filter(([folder, inside]) => inside.length >= 2 && !VERSION_OR_DATE.test(nameOf(folder.slice(0, -1))))
    .map(([folder, inside]) => ({
      path: folder.slice(0, -1),
      names: new Set(inside.map((path) => path.slice(folder.length))),
    }));
  const found = siblings.length <= MAX_SIBLINGS ? cluster(siblings) : [];
  const mirrored = new Set(found.flat().map(({ path }) => `${path}/`));
  const deeper = [...children].flatMap(([folder, inside]) =>
    mirrored.has(folder) ? [] : mirrorsUnder(folder, inside),
  );
  return [...found, ...deeper];
}

function cluster(siblings: Folder[]): Folder[][] {
  const clusters: Folder[][] = [];
  for (const folder of siblings) {
    const home = clusters.find((members) => members.every((member) => areAlike(member, folder)));
    if (home) home.push(folder);
    else clusters.push([folder]);
  }
  return clusters.filter((members) => members.length >= 2 && sharedNames(members).length >= 2);
}

function areAlike(a: Folder, b: Folder): boolean {
  const [small, large] = a.names.size <= b.names.size ? [a.names, b.names] : [b.names, a.names];
  if (small.size < large.size * 0.3) return false;
  const shared = [...small].filter((name) => large.has(name)).length;
  if (shared < 3) return shared === small.size && shared * 2 >= large.size;
  return shared >= small.size * 0.7 && shared >= large.size * 0.3;
}

const sharedNames = (folders: Folder[]): string[] =>
  [...(folders[0]?.names ?? [])].filter((name) => folders.every(({ names }) => names.has(name)));

function describe(folders: Folder[], edits: Commit[]): Fact | undefined {
  const paths = folders.map(({ path }) => path);
  const shared = sharedNames(folders);
  const parent = folderOf(paths[0] as string);
  const touches = edits
    .map(({ changes }) => changes.filter(({ path }) => isUnder(path, parent)))
    .map((changes) => paths.filter((folder) => changes.some(({ path }) => isUnder(path, folder))).length)
    .filter((count) => count > 0);
  const together = touches.filter((count) => count === paths.length).length;
  const canJudge = touches.length >= MIN_COMMITS_TO_JUDGE;
  // Folders that are laid out alike but change apart are features, and a change to one asks nothing of the others.
  if (canJudge && touches.filter((count) => count > 1).length < touches.length * 0.25) return undefined;
  const all = paths.length === 2 ? 'both' : `all ${paths.length}`;
  const names = tally(folders.flatMap((folder) => [...folder.names])).length;
  const share =
    shared.length === names ? `${all} hold the same ${names} files` : `${shared.length} names are in ${all}`;
  const record =
    canJudge && together > 0 ? ` Of ${touches.length} commits that changed one, ${together} changed ${all}.` : '';
  const parameters = { kind: 'mirror', paths };
  return {
    id: `mirror:${paths[0]}`,
    kind: 'mirror',
    paths,
    text: `${listed(paths.map(code), 4)} mirror each other by file name (${share}). When you change or add a file in one, check its ${paths.length === 2 ? 'twin in the other' : 'twins in the others'}.${record}`,
    anchors: [{ fact: parameters }],
    parameters,
    weight: canJudge || shared.length >= 3 ? 0.9 : 0.7,
  };
}
