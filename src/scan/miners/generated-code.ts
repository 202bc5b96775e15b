import { depthOf, folderOf, isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import { folderText } from '../commands/wording.js';
import type { Fact } from '../facts.js';
import { generatedFiles } from './generated.js';
import { type OutputGroup, outputsOf } from './generated-groups.js';
import { generatedHeader, scriptNamedIn, sourcesNamedIn } from './generated-header.js';
import { generatorOf } from './regenerate.js';
import { groupBy } from './tally.js';

const MOST_NAMED = 6;
const MAX_ENDINGS = 3;
const MAX_NAMED_CHARACTERS = 320;

export function generatedFacts(repo: Repo): Fact[] {
  const outputs = byPattern(repo, outputsOf(repo));
  // Outputs with no command make one fact for each origin, or for each part of the project where that is unknown too.
  const keyOf = (output: OutputGroup) =>
    adviceOn(repo, output)
      ? output.paths.join()
      : `${originOf(repo, output).text || output.paths[0]?.split('/')[0]} ${isMinor(repo, output.files)}`;
  return [...groupBy(outputs, keyOf).values()].map((group) => describe(repo, joined(group)));
}

const joined = (group: OutputGroup[]): OutputGroup => ({
  paths: group.flatMap(({ paths }) => paths),
  files: group.flatMap(({ files }) => files),
  regeneration: group[0]?.regeneration,
});

/** Names outputs by a glob where their generator adds files with every change, since a list would soon be stale. */
function byPattern(repo: Repo, outputs: OutputGroup[]): OutputGroup[] {
  const patternsOf = ({ files, regeneration }: OutputGroup) =>
    regeneration ? undefined : sharedBy(files, (file) => generatorOf(repo, file)?.patterns);
  return [...groupBy(outputs, (output) => (patternsOf(output) ?? output.paths).join()).values()].map((group) => {
    const first = group[0] as OutputGroup;
    const paths = patternsOf(first)?.filter((pattern) => repo.filesAt(pattern).length > 0);
    return paths?.length ? { ...joined(group), paths } : first;
  });
}

const shown = (repo: Repo, path: string): string => code(repo.hasFolder(path) ? `${path}/` : path);

/** The answer that every one of the files gives, if they agree. */
function sharedBy<T>(files: string[], answerFor: (file: string) => T | undefined): T | undefined {
  const first = answerFor(files[0] ?? '');
  return first !== undefined && files.every((file) => answerFor(file) === first) ? first : undefined;
}

/** What the files' headers say that they are made from, and by which script where no command is known. */
function originOf(repo: Repo, { files, regeneration }: OutputGroup) {
  const source = sharedBy(files, (file) => sourcesNamedIn(repo, file).find((path) => !generatedFiles(repo).has(path)));
  const scriptOf = (file: string) => scriptNamedIn(repo, file, generatedHeader(repo, file) ?? '')?.file;
  const script = regeneration ? undefined : sharedBy(files, scriptOf);
  const text = `${source ? ` from ${code(source)}` : ''}${script ? ` by ${code(script)}` : ''}`;
  return { source, script, text };
}

const adviceOn = (repo: Repo, { files, regeneration }: OutputGroup): string | undefined =>
  regeneration
    ? `To regenerate, run ${code(regeneration.run)} in ${folderText(regeneration.cwd)}.`
    : sharedBy(files, (file) => generatorOf(repo, file)?.otherwise);

/** Names files that lie among hand-written ones: by their endings, such as `*.g.dart`, if no other file has those. */
function someFilesUnder(repo: Repo, files: string[], folders: string[], list: string): string | undefined {
  const own = new Set(files);
  const endings = [...new Set(files.map((file) => /[._][a-z\d]+\.\w+$/.exec(file)?.[0] ?? ''))];
  const isExact = folders
    .flatMap((folder) => repo.filesAt(folder))
    .every((file) => own.has(file) || !endings.some((ending) => file.endsWith(ending)));
  if (endings.length > MAX_ENDINGS || !isExact) return undefined;
  return `The ${listed(endings.map((ending) => `"*${ending}"`))} files under ${list}`;
}

function describe(repo: Repo, output: OutputGroup): Fact {
  const { paths, files, regeneration } = output;
  const isLong = paths.length > MOST_NAMED || paths.join().length > MAX_NAMED_CHARACTERS;
  const places = isLong ? foldersAround(paths) : paths;
  const fits = (count: number) => count <= MOST_NAMED && places.slice(0, count).join().length <= MAX_NAMED_CHARACTERS;
  const named = places.filter((_, index) => index === 0 || fits(index + 1));
  const list = listed(
    places.map((path) => shown(repo, path)),
    named.length,
  );
  const isOne = places === paths && paths.length === 1;
  const exactly = places === paths ? list : someFilesUnder(repo, files, places, list);
  const subject = exactly ?? `${files.length} of the files under ${list}, such as "${nameOf(files[0] as string)}",`;
  const { source, script, text: origin } = originOf(repo, output);
  const advice = adviceOn(repo, output);
  // Without a command, nothing shows that the files are ever written again, or that the project holds their generator.
  const consequence = advice ? `, so edits by hand are lost. ${advice}` : '.';
  const parameters = { kind: 'generated', paths: named };
  const cited = [source, script].flatMap((path) => (path ? [{ path }] : []));
  // An agent is told only what a file's own header would not tell it: exactly which files, and what makes them.
  const isWorthAClaim = exactly && (origin || (advice && (regeneration || !isMinor(repo, files))));
  return {
    id: `generated:${paths[0]}`,
    kind: 'generated',
    paths: source === undefined ? paths : [...paths, source],
    text: `${subject} ${isOne ? 'is' : 'are'} generated${origin}${consequence}`,
    anchors: [{ fact: parameters }, ...(regeneration ? [regeneration.anchor] : []), ...cited],
    parameters,
    ...(source && { task: `change ${source}` }),
    weight: !isWorthAClaim ? 0.25 : regeneration ? 0.95 : 0.5,
  };
}

/** Frameworks drop declarations and registries of plugins into a project, and tests keep samples. Nobody has reason to edit those. */
const NEVER_EDITED = /\.d\.ts$|(^|\/)src\/test\/|generated_?plugin/i;

/** Whether files are not worth a claim. Projects also set `linguist-generated` only to fold a diff, so it is not enough alone. */
const isMinor = (repo: Repo, files: string[]): boolean =>
  files.every((file) => NEVER_EDITED.test(file) || generatedHeader(repo, file) === undefined);

/** A few folders that hold all of these paths, if there are such below the root. */
function foldersAround(paths: string[]): string[] {
  const parents = [...new Set(paths.map(folderOf))];
  for (let depth = Math.max(...parents.map(depthOf)); depth > 0; depth--) {
    const cut = [...new Set(parents.map((folder) => folder.split('/').slice(0, depth).join('/')))];
    const outermost = cut.filter((folder) => !cut.some((other) => other !== folder && isUnder(folder, other)));
    if (outermost.includes('.')) break;
    if (outermost.length <= Math.min(MOST_NAMED, paths.length / 3)) return outermost;
  }
  return paths;
}
