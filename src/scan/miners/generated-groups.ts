import { folderOf, foldersAbove, isUnder, nameOf, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../facts.js';
import { generatedFiles } from './generated.js';
import { generatedHeader, SCRIPT_PATH } from './generated-header.js';
import { isMined } from './mined-files.js';
import { findRegeneration, generatorOf, type Regeneration } from './regenerate.js';
import { groupBy } from './tally.js';

export interface OutputGroup {
  /** Files, and folders that hold nothing else. */
  paths: string[];
  files: string[];
  regeneration: Regeneration | undefined;
}

/** The generated files, grouped by the command that writes them. */
export const outputsOf = (repo: Repo): OutputGroup[] => repo.once(findOutputs);

/** The scan's `generated` list. It needs no history and no other miner. */
export const generatedGroups = (repo: Repo): Scan['generated'] =>
  outputsOf(repo).map(({ paths, files, regeneration }) => ({
    paths,
    regenerate: regeneration?.run ?? null,
    cwd: regeneration?.cwd ?? '.',
    ...(!regeneration && files.every((file) => generatorOf(repo, file)) && { hasKnownGenerator: true as const }),
  }));

const commandKey = (regeneration: Regeneration | undefined) =>
  regeneration && `${regeneration.cwd}\0${regeneration.run}`;

function findOutputs(repo: Repo): OutputGroup[] {
  const generated = generatedFiles(repo);
  const placeOf = (file: string) => generatedPlace(repo, file);
  const generatorLines = (file: string) =>
    generatedHeader(repo, file)
      ?.match(/.*(generate|\brun\b).*/gi)
      ?.slice(0, 2)
      .join()
      .replace(/\S+\.proto\b/g, '') ?? folderOf(file);
  // A known generator may write thousands of files, so its command is looked for once for each place and header.
  // Nothing says that other files share a command, so each is looked up alone.
  const partOf = (file: string) => {
    const generator = generatorOf(repo, file);
    return generator ? `${placeOf(file)}\0${generator.call}\0${generatorLines(file)}` : file;
  };
  const parts = [...groupBy(generated, partOf).values()].map((files) => {
    const first = files[0] as string;
    return { place: placeOf(first), files, regeneration: findRegeneration(repo, first) };
  });
  const places = [...groupBy(parts, ({ place }) => place)].flatMap(([place, inside]) => {
    const byCommand = [...groupBy(inside, ({ regeneration }) => commandKey(regeneration) ?? '').values()].map(
      (same) => ({
        place,
        files: same.flatMap(({ files }) => files),
        regeneration: same[0]?.regeneration,
      }),
    );
    if (byCommand.length === 1) return byCommand;
    // No one command is known to write all of this folder, so none stands for it.
    return byCommand.flatMap(({ files, regeneration }) => {
      const others = byCommand.flatMap((part) => (part.files === files ? [] : part.files));
      const isOwn = (folder: string) => isUnder(folder, place) && !others.some((file) => isUnder(file, folder));
      const byPlace = groupBy(files, (file) => upwardFrom(file).findLast(isOwn) ?? file);
      return [...byPlace].map(([part, inPart]) => ({ place: part, files: inPart, regeneration }));
    });
  });
  // One script may write a file of one name into many folders.
  const scriptKey = (place: string, [file = '']: string[]) =>
    generatorLines(file).match(SCRIPT_PATH) ? `${nameOf(place)}\0${generatorLines(file)}` : undefined;
  const byScript = groupBy(places, ({ place, files }) => scriptKey(place, files) ?? '');
  const groups = groupBy(places, ({ place, files, regeneration }) => {
    const key = scriptKey(place, files);
    return commandKey(regeneration) ?? (key && (byScript.get(key)?.length ?? 0) > 1 ? key : folderOf(place));
  });
  return [...groups.values()].map((group) => ({
    paths: [...new Set(group.map(({ place }) => place))],
    files: group.flatMap(({ files }) => files),
    regeneration: group[0]?.regeneration,
  }));
}

function isAllGenerated(repo: Repo, folder: string): boolean {
  const files = repo.filesUnder(folder);
  // One file says little about what else its folder may come to hold.
  if (files.length < 2 && !/(^|[/_])gen(erated)?_*$/.test(folder)) return false;
  return files.every((file) => generatedFiles(repo).has(file) || !isMined(file));
}

/** The highest folder around a generated file that holds only generated files, or else the file itself. */
function generatedPlace(repo: Repo, file: string): string {
  const folders = foldersAbove(file).filter((folder) => repo.once(isAllGenerated, folder));
  if (folders[0] === undefined) return file;
  // `src` is not generated just because `src/gen` is all that it holds so far.
  const count = repo.filesUnder(folders[0]).length;
  return folders.findLast((folder) => repo.filesUnder(folder).length === count) as string;
}
