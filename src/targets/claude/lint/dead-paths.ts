import { isOnDisk } from '../../../repo/asset-files.js';
import { depthOf, folderOf, isUnder } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { syntaxOf } from '../../../syntax/syntax.js';
import { type CitedPath, citedPaths } from './cited-paths.js';
import type { LintedFile } from './linted-file.js';
import {
  deletedEndingIn,
  hasKnownExtension,
  hasWalkedHistory,
  isAbsent,
  pathsEndingIn,
  pathsOfSameName,
  whatDeleted,
} from './project-paths.js';
import {
  DENIED,
  EXAMPLE,
  ILLUSTRATION,
  INTRODUCES_EXAMPLE,
  KNOWN_TO_BE_GONE,
  MADE_IN_OTHER_LANGUAGES,
  PLACEHOLDER,
  TO_BE_MADE,
  TO_BE_READ,
} from './wording.js';

// Most paths that do not exist are examples, outputs or routes. So a path is reported only where there are signs that it was real.
// `readings` are the places that a cited path may mean: from the file's own folder first, and from the project's root last.

/** Such a folder is empty between uses, and git then drops it. */
const WORK_FOLDER = /(^|\/)(tasks|specs|prds?|plans|drafts|reports|logs|outputs?|te?mp)$/;
/** A bare name of these kinds is mostly a file that a task or a user writes. */
const OFTEN_WRITTEN = /\.(md|jsonl?|toml|log|csv|html)$/;

const isFileName = (path: string): boolean => /[^/.]\.[a-z][a-z\d]{0,5}$/i.test(path);
/** A path without the `./` or `../` before it and the slash after it. */
export const tailOf = (written: string): string => written.replace(/^(\.{0,2}\/)+|\/$/g, '');
const wordsOf = (text: string): string => text.replace(/\[[^[\]]*\]\([^)]*\)?|`[^`]*`|[!-~]*\/[!-~]*/g, ' ');

/** In "before you add a rate, read x", the last verb is the one that counts. */
const isToBeMade = ({ sentence, before }: CitedPath): boolean =>
  TO_BE_MADE.test(TO_BE_READ.exec(before)?.[0] ?? before) || MADE_IN_OTHER_LANGUAGES.test(wordsOf(sentence));

const isMeantToExist = (cited: CitedPath): boolean =>
  !isToBeMade(cited) && !KNOWN_TO_BE_GONE.test(wordsOf(cited.sentence)) && !DENIED.test(cited.before);

/** Whether some prompt writes this data file, or one in this folder. Such a file is missing until that prompt has run. */
export function isWrittenBySetUp(files: LintedFile[], tail: string): boolean {
  const writesIt = (cited: CitedPath) =>
    OFTEN_WRITTEN.test(cited.written) && isUnder(tailOf(cited.written), tail) && isToBeMade(cited);
  return files.some((file) => file.body.includes(tail) && citedPaths(file).some(writesIt));
}

/** A link is meant to be followed, so it needs no other sign. */
export function whyDeadLink(
  repo: Repo,
  { written, sentence, before }: CitedPath,
  readings: string[],
): string | undefined {
  if (/^([a-z][\w+.-]*:|www\.|[/~])|[$<>{}*|\\…]/i.test(written) || !/[/.]/.test(written)) return undefined;
  if (!readings.every((path) => isAbsent(repo, path))) return undefined;
  const deletion = readings.map((path) => whatDeleted(repo, path)).find(Boolean);
  if (deletion) return deletion;
  const isQuoted = wordsOf(before).split('"').length % 2 === 0;
  const isSample = isQuoted || PLACEHOLDER.test(written) || INTRODUCES_EXAMPLE.test(wordsOf(before));
  const isPath = written.endsWith('/') || (isFileName(written) && !/^[\w-]+\.(com|org|io|dev|net|ai)\b/.test(written));
  if (isSample || !isPath || KNOWN_TO_BE_GONE.test(wordsOf(sentence))) return undefined;
  return `the link leads to ${readings[0]}`;
}

/** A skill or a command is often borrowed from elsewhere, and then its paths are not about this project. */
const mayBeBorrowed = ({ kind }: LintedFile): boolean => kind === 'skill' || kind === 'command';

/** The deleted path that a citation means. A prompt about one package often writes paths from that package's folder. */
function deletedPath(repo: Repo, prompt: LintedFile, tail: string, readings: string[]): string | undefined {
  const deleted = deletedEndingIn(repo, tail);
  const isDistinct = depthOf(tail) > 2 || (isFileName(tail) && !mayBeBorrowed(prompt));
  return (
    deleted.find((path) => readings.includes(path)) ??
    deleted.find((path) => isDistinct && isUnder(path, prompt.base)) ??
    (depthOf(tail) > 2 ? deleted[0] : undefined)
  );
}

/** Whether a skill names a page or a script that should have come with it. */
function isBundled({ file }: LintedFile, { written, before, fence }: CitedPath): boolean {
  if (!/\.(md|sh|py|[cm]?[jt]s)$/.test(written) || INTRODUCES_EXAMPLE.test(before)) return false;
  // A name in backticks after the verb is that of the skill whose page is meant.
  const isToBeRead = fence === undefined && TO_BE_READ.test(before.replace(/.*`[^`]+`/, ''));
  const isReference = written.startsWith('references/') && isToBeRead;
  return isReference || isUnder(tailOf(written), folderOf(file));
}

/** Where history shows nothing, as in a shallow clone, the wording and the files nearby must show that a path was meant. */
function whyNeverThere(repo: Repo, prompt: LintedFile, cited: CitedPath, readings: string[]): string | undefined {
  const { written, form, before, fence, heading, sentence } = cited;
  const tail = tailOf(written);
  if (!isFileName(tail) || !tail.includes('/') || PLACEHOLDER.test(tail)) return undefined;
  if (prompt.kind === 'skill' && isBundled(prompt, cited)) return 'the skill has no such file';
  if (fence !== undefined) return undefined;
  if (EXAMPLE.test(`${heading} ${cited.text}`) || ILLUSTRATION.test(`${heading} ${wordsOf(sentence)}`))
    return undefined;
  const [namesake, ...others] = pathsOfSameName(repo, tail);
  const hasMoved = form === 'span' && others.length === 0 && namesake?.split('/')[0] === tail.split('/')[0];
  if (hasMoved && prompt.kind !== 'skill') return `the only file of that name is in ${folderOf(namesake ?? '')}`;
  const isMarked = form === 'span' && ['agent', 'instructions'].includes(prompt.kind);
  const meant = readings.find((path) => repo.hasFolder(folderOf(path)));
  return meant && (isMarked || TO_BE_READ.test(before)) ? `${folderOf(meant)} has no such file` : undefined;
}

export function whyDeadPath(repo: Repo, prompt: LintedFile, cited: CitedPath, readings: string[]): string | undefined {
  const { written, form, heading } = cited;
  const tail = tailOf(written);
  const isFile = isFileName(tail);
  // A lone folder's name, as in `tests/`, may lie anywhere or be a convention.
  if (!tail.includes('/') && (written.endsWith('/') || !isFile)) return undefined;
  // A command shows what it does with an argument as `this` → `that`.
  if (prompt.kind === 'command' && /` (→|->) `/.test(cited.text)) return undefined;
  if (!isFile && WORK_FOLDER.test(tail)) return undefined;
  if (!written.includes('/')) {
    const isSampleTree = form === 'word' && prompt.kind === 'agent';
    const isSample = isSampleTree || mayBeBorrowed(prompt) || EXAMPLE.test(`${heading} ${cited.sentence}`);
    if (isSample || OFTEN_WRITTEN.test(tail) || !hasKnownExtension(repo, tail)) return undefined;
  }
  const isRooted = readings.some((path) => repo.hasFolder(path.slice(0, -tail.length) + tail.split('/')[0]));
  // `and/or`, `origin/main` and `path/to/file.ts` are not worth a walk through history.
  const isPlausible = isFile
    ? (hasKnownExtension(repo, tail) || syntaxOf(tail) !== undefined || OFTEN_WRITTEN.test(tail)) &&
      !PLACEHOLDER.test(tail)
    : written.endsWith('/') || (form === 'span' && prompt.kind === 'agent');
  if (!isRooted && !isPlausible) return undefined;
  if (pathsEndingIn(repo, tail).length > 0 || !isMeantToExist(cited)) return undefined;
  if (readings.some((path) => isOnDisk(repo.root, path))) return undefined;
  // Nor is a build's output. Once the walk is done, it is cheaper to ask git only about the paths that would be reported.
  if (!hasWalkedHistory(repo) && written.includes('/') && !isAbsent(repo, readings.at(-1) as string)) return undefined;

  const old = deletedPath(repo, prompt, tail, readings);
  const reason = old === undefined ? whyNeverThere(repo, prompt, cited, readings) : whatDeleted(repo, old);
  return reason && [old ?? [], readings].flat().every((path) => isAbsent(repo, path)) ? reason : undefined;
}
