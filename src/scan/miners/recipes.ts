import { extname } from 'node:path/posix';
import type { Commit, FileChange, History } from '../../repo/history.js';
import { folderOf, foldersAbove, isGlob, isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed, shortHash, shortName } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { isTestFile } from '../own-code.js';
import { addedDeclarations } from './added-declarations.js';
import { editsOf } from './edits.js';
import { isBuilt, isBundle, isCatalogue, noteOnBuilt } from './followers.js';
import {
  type AssociationRule,
  commitsFollowingAll,
  confidenceBound,
  findRules,
  isBurst,
  MIN_SUPPORT,
  NOT_COUNTED,
  periodOf,
  rulesThatHoldTogether,
} from './rules.js';
import { groupBy } from './tally.js';

/** Only the newest additions count, since the way to add things changes over time. */
const NEWEST_COMMITS = 12;
const MAX_FACTS = 20;
const MAX_FOLLOWERS = 4;
const FOLDERS_UP = 3;
/** A recipe of this weight goes into briefs only. */
const LEAD_WEIGHT = 0.25;

const SCRATCH_NOTES = /(^|\/)(todo|notes|roadmap)\.\w+$/i;

/** What a folder with each of these manifests is called. */
export const PACKAGE_NOUNS = new Map([
  ['Cargo.toml', 'crate'],
  ['package.json', 'package'],
  ['pyproject.toml', 'package'],
  ['composer.json', 'package'],
  ['go.mod', 'module'],
  ['pom.xml', 'module'],
  ['build.gradle', 'module'],
  ['build.gradle.kts', 'module'],
]);
/** Anything may be added somewhere below these, so that is no kind of change. */
const HOLDS_EVERYTHING = /(^|\/)src$|^(lib|app|internal|pkg|packages|crates|apps)$/;
/** Texts, and the migrations that Django and Drizzle write, are added for the sake of something else. */
const CONSEQUENCE =
  /(^|\/)((locales?|i18n|l10n|lang|translations)\/|(migrations\/\d{4}_\w+\.py|drizzle\/\d{4}_\w+\.sql)$)/;
/** A template is added for the sake of the code that renders it. */
const TEMPLATE = /\.(erb|haml|slim|h?eex|blade\.php|twig|jinja2?|tmpl)$|(^|\/)templates\/.*\.html$/;
const STYLE_OR_MARKUP = /\.(s?css|less|html)$/;

/** Separates the two halves of a trigger: what was added, and where. */
const AT = '\0';

export function recipeFacts(repo: Repo, history: History): Fact[] {
  const edits = editsOf(repo, history);
  const declarations = addedDeclarations(repo, edits, MIN_SUPPORT);
  const declaredBy = ({ hash }: Commit) => declarations.get(hash) ?? [];
  const allChanges = new Map(history.commits.map(({ hash, changes }) => [hash, changes]));
  const triggersOf = (commit: Commit) => [
    ...addedFiles(repo, commit, allChanges.get(commit.hash) ?? []),
    ...declaredBy(commit).map(({ noun, path }) => `${noun}${AT}${path.endsWith('.proto') ? folderOf(path) : path}`),
  ];
  const isOwnFile = ({ follower, triggerCommits, trigger }: AssociationRule) =>
    triggerCommits.some((commit) =>
      declaredBy(commit).some(({ noun, path }) => path === follower && trigger.startsWith(noun + AT)),
    );
  const rules = findRules(edits, triggersOf, { newest: NEWEST_COMMITS, existedAt: existenceTest(history) }).filter(
    (rule) =>
      !isOwnFile(rule) &&
      !isAddedTranslation(rule) &&
      !isCatalogue(repo, rule.follower) &&
      !isBundle(repo, rule.follower) &&
      !SCRATCH_NOTES.test(rule.follower),
  );
  const groups = [...groupBy(rules, ({ trigger }) => trigger).values()].map((group) =>
    rulesThatHoldTogether(group, MAX_FOLLOWERS),
  );
  const facts = withoutRepeats(groups).flatMap((group) => describe(repo, group, history) ?? []);
  return facts.filter((fact) => !facts.some((other) => covers(other, fact))).slice(0, MAX_FACTS);
}

/** Whether one recipe says of a folder all that another says of a folder inside it. */
function covers(outer: Fact, inner: Fact): boolean {
  const [[place = '', ...followers], [innerPlace = '', ...innerFollowers]] = [outer.paths, inner.paths];
  const isAround = innerPlace !== place && isUnder(innerPlace, place);
  return isAround && outer.weight > LEAD_WEIGHT && innerFollowers.every((path) => followers.includes(path));
}

const isAddedTranslation = ({ trigger, follower }: AssociationRule): boolean =>
  isGlob(follower) && trigger.includes(`(${extname(follower)})`);

function existenceTest({ commits }: History): (path: string, commit: Commit) => boolean {
  const ages = new Map(commits.map(({ hash }, age) => [hash, age]));
  const ageWhenAdded = new Map<string, number>();
  commits.forEach(({ changes }, age) => {
    for (const { path, status } of changes) if (status === 'added') ageWhenAdded.set(path, age);
  });
  return (path, { hash }) => (ages.get(hash) ?? 0) < (ageWhenAdded.get(path) ?? Infinity);
}

/** A file that comes as one of its kind leaves the same folder was probably renamed. */
const isRenamed = (path: string, changes: FileChange[]): boolean =>
  changes.some(
    (old) => old.status === 'deleted' && folderOf(old.path) === folderOf(path) && extname(old.path) === extname(path),
  );

/** `allChanges` has the commit's deletions too, which an edit leaves out. */
function addedFiles(repo: Repo, { changes }: Commit, allChanges: FileChange[]): string[] {
  const added = changes
    .filter(({ path, status }) => status === 'added' && !isTestFile(path) && !isRenamed(path, allChanges))
    .map(({ path }) => path);
  const packages = added.filter((path) => PACKAGE_NOUNS.has(nameOf(path)) && path.includes('/')).map(folderOf);
  // A component's styles and markup come along with its code.
  const isCompanion = (path: string) =>
    STYLE_OR_MARKUP.test(path) && added.includes(path.replace(STYLE_OR_MARKUP, '.ts'));
  return added.flatMap((path) => {
    const [folder, extension, noun] = [folderOf(path), extname(path), PACKAGE_NOUNS.get(nameOf(path))];
    if (noun) return folderOf(folder) === '.' ? [] : `a ${noun}${AT}${folderOf(folder)}`;
    if (!extension || CONSEQUENCE.test(path) || TEMPLATE.test(path) || isBuilt(repo, path) || isCompanion(path))
      return [];
    if (packages.some((root) => isUnder(path, root))) return [];
    const places = foldersAbove(path).reverse().slice(0, FOLDERS_UP);
    const top = places.findIndex((place) => HOLDS_EVERYTHING.test(place));
    return places.slice(0, top < 0 ? undefined : Math.max(top, 1)).map((place) => `a file (${extension})${AT}${place}`);
  });
}

/**
 * Drops the rules that repeat another. The same commits trigger a folder and its parents, so the strongest, then the
 * deepest, is kept.
 */
function withoutRepeats(groups: AssociationRule[][]): AssociationRule[][] {
  const first = (group: AssociationRule[]) => group[0] as AssociationRule;
  const depth = (group: AssociationRule[]) => first(group).trigger.split('/').length;
  const kept: AssociationRule[][] = [];
  for (const group of groups.sort(
    (a, b) => confidenceBound(first(b)) - confidenceBound(first(a)) || depth(b) - depth(a),
  )) {
    const { triggerCommits, follower } = first(group);
    const isRepeat = (other: AssociationRule[]) =>
      other.some((rule) => rule.follower === follower) &&
      triggerCommits.filter((commit) => first(other).triggerCommits.includes(commit)).length >=
        triggerCommits.length * 0.6;
    if (!kept.some(isRepeat)) kept.push(group);
  }
  return kept;
}

function describe(repo: Repo, rules: AssociationRule[], history: History): Fact | undefined {
  const [strongest] = rules as [AssociationRule];
  const [what = '', place = ''] = strongest.trigger.split(AT);
  const kept = commitsFollowingAll(rules);
  // The newest commits show how it is done today, and the smallest of them has the least noise.
  const [example] = kept.slice(0, 5).sort((a, b) => a.changes.length - b.changes.length);
  if (example === undefined || isGlob(place)) return undefined;
  const followers = rules.map(({ follower }) => follower);
  const hash = shortHash(example.hash);
  const extension = /\((\.\w+)\)/.exec(what)?.[1];
  const addition = extension ? `a new ${extension} file under` : `${what} in`;
  // Everyone knows to link a new page, to export a new component and to declare a new module.
  const isObvious =
    /^\.mdx?$/.test(extension ?? '') ||
    followers.every((path) => /^\/(index\.[jt]sx|(mod|lib)\.rs)$/.test(path.replace(place, '')));
  // A registry stands at the top of its folder or outside it. A file deep inside is only where recent work was.
  const isChance =
    extension !== undefined &&
    followers.every((path) => isUnder(path, place) && folderOf(path) !== place && !isBuilt(repo, path));
  return {
    id: `recipe:${place}:${/\w+(?=\)?$)/.exec(what)?.[0]}`,
    kind: 'recipe',
    paths: [place, ...followers],
    text: `When you add ${addition} ${code(place)}, expect to change ${listed(followers.map(code))} too, as ${kept.length} of ${strongest.triggerCommits.length} such commits ${periodOf(strongest.triggerCommits)} did ${NOT_COUNTED}.${noteOnBuilt(repo, followers)} Worked example: ${code(`git show ${hash}`)}.`,
    anchors: [...[place, ...followers].map((path) => ({ path })), { commit: hash, example: true }],
    task: extension ? `add to ${shortName(place)}/` : `add ${what}`,
    weight:
      isObvious || isChance || isBurst(strongest, history)
        ? LEAD_WEIGHT
        : Math.round((0.5 + confidenceBound(strongest) / 2) * 100) / 100,
  };
}
