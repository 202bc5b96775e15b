import { folderOf, isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { upwardFrom } from '../commands/places.js';
import type { Fact } from '../facts.js';
import { generatedGroups, type Output, outputsOf } from './generated-groups.js';
import { generatedHeader, scriptNamedIn } from './generated-header.js';
import { minedFiles } from './mined-files.js';
import type { Miner } from './miner.js';
import { generatorOf } from './regenerate.js';
import { code, listed, shortName } from './wording.js';

const MOST_NAMED = 4;

export const generatedCode: Miner = {
  name: 'generated code',
  mine: (repo) => ({
    generated: generatedGroups(repo),
    facts: outputsOf(repo).map((output) => describe(repo, output)),
  }),
};

function describe(repo: Repo, { paths, files, regeneration }: Output): Fact {
  const first = files[0] as string;
  const subject = `${listed(paths.map(code), MOST_NAMED)} ${paths.length === 1 ? 'is' : 'are'} generated`;
  const input = regeneration && inputFolder(repo, first);
  const script = scriptNamedIn(repo, first, generatedHeader(repo, first) ?? '')?.file;
  const maker = script && !regeneration ? ` by ${code(script)}` : '';
  const place = regeneration?.cwd === '.' ? 'the project root' : code(`${regeneration?.cwd}/`);
  const advice = regeneration
    ? `Change ${input ? `the sources in ${code(`${input}/`)}` : 'the source'}, then run ${code(regeneration.run)} in ${place}.`
    : generatorOf(repo, first)?.otherwise;
  const parameters = { kind: 'generated', paths: paths.slice(0, MOST_NAMED) };
  const means = regeneration ? [regeneration.anchor] : script ? [{ path: script }] : [];
  return {
    id: `generated:${paths[0]}`,
    kind: 'generated',
    paths: input === undefined ? paths : [...paths, input],
    text: `${subject}${maker}, so edits by hand are lost.${advice ? ` ${advice}` : ''}`,
    anchors: [{ fact: parameters }, ...means],
    parameters,
    ...(regeneration && {
      task: input ? `change ${input}/ and regenerate` : `regenerate ${shortName(paths[0] as string)}`,
    }),
    // With nothing to say of its source, a lone file's header says as much as a claim would.
    weight: regeneration ? 0.95 : advice || script || paths.length < files.length ? 0.5 : 0.3,
  };
}

/** The one folder that holds all that the generator reads, if it is not the root. */
function inputFolder(repo: Repo, output: string): string | undefined {
  const pattern = generatorOf(repo, output)?.input;
  const inputs = pattern ? minedFiles(repo).filter((path) => pattern.test(path)) : [];
  const folders = upwardFrom(folderOf(inputs[0] ?? '.')).slice(0, -1);
  return folders.find((folder) => inputs.every((path) => isUnder(path, folder)));
}
