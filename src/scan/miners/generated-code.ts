import { folderOf, isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import { folderText } from '../commands/wording.js';
import type { Fact } from '../facts.js';
import { type OutputGroup, outputsOf } from './generated-groups.js';
import { generatedHeader, scriptNamedIn } from './generated-header.js';
import { sourceOf } from './generated-source.js';
import { generatorOf } from './regenerate.js';
import { groupBy } from './tally.js';

const MOST_NAMED = 6;
const MAX_NAMED_CHARACTERS = 320;

export const generatedFacts = (repo: Repo): Fact[] =>
  byPattern(repo, outputsOf(repo)).map((output) => describe(repo, output));

/** Names outputs by a glob where their generator adds files with every change, since a list would soon be stale. */
function byPattern(repo: Repo, outputs: OutputGroup[]): OutputGroup[] {
  const patternsOf = ({ files, regeneration }: OutputGroup) =>
    regeneration ? undefined : generatorOf(repo, files[0] as string)?.patterns;
  return [...groupBy(outputs, (output) => (patternsOf(output) ?? output.paths).join()).values()].map((group) => {
    const first = group[0] as OutputGroup;
    const paths = patternsOf(first)?.filter((pattern) => repo.filesAt(pattern).length > 0);
    return paths?.length ? { ...first, paths, files: group.flatMap(({ files }) => files) } : first;
  });
}

function describe(repo: Repo, { paths, files, regeneration }: OutputGroup): Fact {
  const first = files[0] as string;
  const shown = (path: string) => (repo.hasFolder(path) ? `${path}/` : path);
  const isLong = paths.length > MOST_NAMED || paths.join().length > MAX_NAMED_CHARACTERS;
  const places = isLong ? foldersAround(paths) : paths;
  const fits = (count: number) => count <= MOST_NAMED && places.slice(0, count).join().length <= MAX_NAMED_CHARACTERS;
  const named = places.filter((_, index) => index === 0 || fits(index + 1));
  const list = listed(places.map(shown).map(code), named.length);
  const subject =
    places === paths
      ? `${list} ${paths.length === 1 ? 'is' : 'are'} generated`
      : `${files.length > 20 ? 'Many' : 'Several'} files under ${list} are generated`;
  const source = sourceOf(repo, first, regeneration);
  const script = regeneration ? undefined : scriptNamedIn(repo, first, generatedHeader(repo, first) ?? '')?.file;
  const origin = `${source ? ` from ${code(shown(source))}` : ''}${script ? ` by ${code(script)}` : ''}`;
  const advice = regeneration
    ? `To regenerate, run ${code(regeneration.run)} in ${folderText(regeneration.cwd)}.`
    : generatorOf(repo, first)?.otherwise;
  const parameters = { kind: 'generated', paths: named };
  const cited = [source, script].flatMap((path) => (path ? [{ path }] : []));
  return {
    id: `generated:${paths[0]}`,
    kind: 'generated',
    paths: source === undefined ? paths : [...paths, source],
    text: `${subject}${origin}, so edits by hand are lost.${advice ? ` ${advice}` : ''}`,
    anchors: [{ fact: parameters }, ...(regeneration ? [regeneration.anchor] : []), ...cited],
    parameters,
    ...(source && { task: `change ${shown(source)}` }),
    weight: regeneration ? 0.95 : files.every(isNeverEdited) && !origin ? 0.25 : 0.5,
  };
}

/** Frameworks drop declaration files into a project, tests keep samples, and nobody has reason to edit either. */
const isNeverEdited = (file: string): boolean => file.endsWith('.d.ts') || /(^|\/)src\/test\//.test(file);

/** The folders that hold these paths, if that makes a much shorter list. */
function foldersAround(paths: string[]): string[] {
  const parents = [...new Set(paths.map(folderOf))];
  const outermost = parents.filter((folder) => !parents.some((other) => other !== folder && isUnder(folder, other)));
  return outermost.length * 3 <= paths.length && !outermost.includes('.') ? outermost : paths;
}
