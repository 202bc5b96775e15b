import type { Commit, History } from '../../repo/history.js';
import { folderOf, isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { isTestFile } from '../own-code.js';
import { editsOf } from './edits.js';
import { generatedFiles } from './generated.js';
import { isCodeFile } from './hand-written.js';
import { minedFiles } from './mined-files.js';
import { isRoutine, NOT_COUNTED, periodOf } from './rules.js';
import { groupBy } from './tally.js';
import { isDeliveredTranslation } from './translations.js';

/** Names that a language or tool hands out, so that sharing them means nothing. */
export const BOILERPLATE =
  /^(\..*|.*\.(txt|plist)|(index|main|mod|lib|__init__|__main__|doc|tests|conftest|setup|readme|changelog|licen[cs]e|package|[tj]sconfig|cargo|pyproject|build|go|pom|makefile|dockerfile|program|appdelegate|globalusings|appsettings|launchsettings|androidmanifest|assemblyinfo|\w+\.config|\+\w+)(\..*)?)$/i;
/** Features that follow one layout share these names as files, and the layers of one program have them as folders. */
const ROLE =
  /^_?(page|layout|loading|error|route|router|type|util|helper|constant|style|show|new|edit|create|delete|list|form|model|view|url|app|admin|serializer|extension|handler|service|controller|repository|repositorie|repo|schema|dto|entity|entitie|hook|api|store|slice|action|reducer|selector|component|config|server|client|request|response|validator|resolver|middleware|module|crud|task|signal|variable|output|querie|mutation|storie|prop|spec|deploy|deployment|value|chart|ingress|kustomization|src|main|dist)s?(\..*)?$/i;
/** Two folders named from one of these hold the same thing for another database, platform or vendor. */
const FAMILIES = [
  /^(sqlite3?|mysql|mariadb|postgres(ql)?|pg|mssql|sqlserver|oracle|h2|hsqldb|mongo(db)?|dynamo(db)?|(in-?)?memory)$/i,
  /^(linux|darwin|macos|windows|win32|unix|ios|android|x86(_64)?|arm(64)?)$/i,
  /^(aws|gcp|gcs|azure|s3)$/i,
];
const HOLDS_VARIANTS =
  /(^|\/)(drivers?|adapters?|providers?|backends?|dialects?|platforms?|engines?|themes|environments)\/$/i;
const HOLDS_FEATURES =
  /(^|\/)(services|components|features|packages|apps|modules|pages|views|crates|plugins|extensions|integrations)$/i;
/** Variants may have one such file each and nothing else. */
const SCHEMA_OR_CATALOGUE = /\.(sql|json|ya?ml|po|ftl|properties)$/;
const VERSION_OR_DATE = /^v?\d+([._-]\w+)*$/;
/** Android resources override each other by name, and results and test data are records. */
const NEVER_MIRRORED = /(^|\/)(res|bench\w*)\//;
const MAX_SIBLINGS = 120;
const MIN_COMMITS_TO_JUDGE = 5;
/** In this many commits, folders that had to be kept in step would have shown it. */
const LONG_HISTORY = 40;
const LANGUAGE_CODE = /^[a-z]{2}([-_@][A-Za-z\d]{2,8}){0,2}(\.lproj)?$/;
const IN_TRANSLATIONS = /(^|\/)(locales?|i18n|l10n|lang|translations)\//i;

interface SiblingFolder {
  path: string;
  /** Its files, relative to it, without those whose names say nothing. */
  names: Set<string>;
  /** With the files that are named for a role. */
  size: number;
  /** Whether its name or place says that it is one form of something. Other folders need more proof. */
  isVariant: boolean;
}

export const mirrorFacts = (repo: Repo, history: History): Fact[] =>
  repo
    .once(findMirrors)
    .filter((folders) => !areTranslations(repo, folders))
    .flatMap((folders) => describe(repo, folders, editsOf(repo, history)) ?? []);

/** Translations follow their source language, each at its own pace, and ask nothing of each other. */
const areTranslations = (repo: Repo, folders: SiblingFolder[]): boolean =>
  folders.filter(({ path }) => LANGUAGE_CODE.test(nameOf(path))).length * 2 > folders.length ||
  folders.some(
    ({ path, names: [name] }) => IN_TRANSLATIONS.test(path) || isDeliveredTranslation(repo, `${path}/${name}`),
  );

function findMirrors(repo: Repo): SiblingFolder[][] {
  const generated = generatedFiles(repo);
  const files = minedFiles(repo).filter(
    (path) =>
      !generated.has(path) && !BOILERPLATE.test(nameOf(path)) && !NEVER_MIRRORED.test(path) && !isTestFile(path),
  );
  return mirrorsUnder('', files);
}

function mirrorsUnder(prefix: string, files: string[]): SiblingFolder[][] {
  const children = groupBy(files, (path) => path.slice(0, path.indexOf('/', prefix.length) + 1));
  children.delete('');
  const folderNames = [...children.keys()].map((folder) => nameOf(folder.slice(0, -1)));
  const families = FAMILIES.filter((family) => folderNames.filter((name) => family.test(name)).length >= 2);
  const siblings = [...children].flatMap(([folder, inside]): SiblingFolder[] => {
    const path = folder.slice(0, -1);
    const isVariant = HOLDS_VARIANTS.test(prefix) || families.some((family) => family.test(nameOf(path)));
    if (VERSION_OR_DATE.test(nameOf(path)) || ROLE.test(nameOf(path))) return [];
    const names = inside
      .map((file) => file.slice(folder.length))
      .filter((name) => isVariant || !ROLE.test(nameOf(name)));
    const fewest = isVariant && names.every((name) => SCHEMA_OR_CATALOGUE.test(name)) ? 1 : 2;
    return names.length < fewest ? [] : [{ path, names: new Set(names), size: inside.length, isVariant }];
  });
  const found = siblings.length <= MAX_SIBLINGS ? cluster(siblings) : [];
  const mirrored = new Set(found.flat().map(({ path }) => `${path}/`));
  const deeper = [...children].flatMap(([folder, inside]) =>
    mirrored.has(folder) ? [] : mirrorsUnder(folder, inside),
  );
  return [...found, ...deeper];
}

function cluster(siblings: SiblingFolder[]): SiblingFolder[][] {
  const clusters: SiblingFolder[][] = [];
  for (const folder of siblings) {
    const home = clusters.find((members) => members.every((member) => areAlike(member, folder)));
    if (home) home.push(folder);
    else clusters.push([folder]);
  }
  return clusters.filter((members) => members.length >= 2 && sharedNames(members).length >= fewestShared(members));
}

/** A few databases among many other folders, as in a set of test suites, do not make variants of them all. */
const areVariants = (folders: SiblingFolder[]): boolean =>
  folders.filter(({ isVariant }) => isVariant).length * 2 >= folders.length;

function fewestShared(folders: SiblingFolder[]): number {
  if (areVariants(folders)) return folders.every(({ names }) => names.size === 1) ? 1 : 2;
  if (folders.some(({ path }) => HOLDS_FEATURES.test(folderOf(path)))) return 4;
  return folders.length > 2 || folders.every(({ size }) => size > 2) ? 2 : 3;
}

function areAlike(a: SiblingFolder, b: SiblingFolder): boolean {
  const [small, large] = a.names.size <= b.names.size ? [a.names, b.names] : [b.names, a.names];
  if (small.size < large.size * 0.3) return false;
  const shared = [...small].filter((name) => large.has(name)).length;
  if (!areVariants([a, b])) return shared >= small.size * 0.75 && shared >= large.size * 0.6;
  if (large.size === 1) return shared === 1;
  if (shared < 3) return shared === 2 && small.size <= 3 && large.size <= 4;
  return shared >= small.size * 0.7 && shared >= large.size * 0.3;
}

const sharedNames = (folders: SiblingFolder[]): string[] =>
  [...(folders[0]?.names ?? [])].filter((name) => folders.every(({ names }) => names.has(name)));

/** Whether a commit changed a file of the same name in each of the folders. */
const changesEveryTwin = ({ changes }: Commit, folders: string[], names: string[]): boolean =>
  names.some((name) => folders.every((folder) => changes.some(({ path }) => path === `${folder}/${name}`)));

function describe(repo: Repo, folders: SiblingFolder[], edits: Commit[]): Fact | undefined {
  const paths = folders.map(({ path }) => path);
  const shared = sharedNames(folders);
  const parent = folderOf(paths[0] as string);
  const foldersChangedBy = ({ changes }: Commit) => {
    const near = changes.filter(({ path }) => isUnder(path, parent));
    return paths.filter((folder) => near.some(({ path }) => isUnder(path, folder))).length;
  };
  const commits = edits.filter((commit) => !isRoutine(commit) && foldersChangedBy(commit) > 0);
  const touches = commits.map(foldersChangedBy);
  const together = touches.filter((count) => count === paths.length).length;
  const canJudge = touches.length >= MIN_COMMITS_TO_JUDGE;
  // Files with no extension, such as a service's `run` and `type`, are named by whatever reads them.
  if (!areVariants(folders) && !shared.some((name) => nameOf(name).includes('.'))) return undefined;
  const sharesCode = shared.some((name) => isCodeFile(repo, `${paths[0]}/${name}`));
  // Folders that are not named as variants need commits as proof. Shared code is enough only in a short history.
  if (!areVariants(folders) && !canJudge && (edits.length >= LONG_HISTORY || !sharesCode)) return undefined;
  // Folders that are laid out alike but change apart are features, and a change to one asks nothing of the others.
  const areInStep = areVariants(folders)
    ? touches.filter((count) => count > 1).length * 4 >= commits.length
    : commits.filter((commit) => changesEveryTwin(commit, paths, shared)).length * 2 >= commits.length;
  if (canJudge && !areInStep) return undefined;
  const all = paths.length === 2 ? 'both' : `all ${paths.length}`;
  const record =
    canJudge && together * 2 >= touches.length
      ? ` Of ${touches.length} commits ${periodOf(commits)} that changed one, ${together} changed ${all} ${NOT_COUNTED}.`
      : '';
  const parameters = { kind: 'mirror', paths };
  return {
    id: `mirror:${paths[0]}`,
    kind: 'mirror',
    paths,
    text: `${listed(paths.map(code), 4)} mirror each other by file name. When you change or add a file in one, check its ${paths.length === 2 ? 'twin in the other' : 'twins in the others'}.${record}`,
    anchors: [{ fact: parameters }],
    parameters,
    task: `keep ${listed(paths.map(nameOf), 3)} in step`,
    weight: canJudge || shared.length >= 3 || areVariants(folders) ? 0.9 : 0.7,
  };
}
