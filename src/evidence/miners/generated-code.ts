import { folderOf, isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { upwardFrom } from '../commands/places.js';
import type { Fact } from '../facts.js';
import { generatedGroups, type Output, outputsOf } from './generated-groups.js';
import { minedFiles } from './mined-files.js';
import type { Miner } from './miner.js';
import { generatorOf } from './regenerate.js';
import { code, listed } from './wording.js';

const MOST_NAMED = 4;

export const generatedCode: Miner = {
  name: 'generated code',
  mine: (repo) => ({
    generated: generatedGroups(repo),
    facts: outputsOf(repo).map((output) => describe(repo, output)),
  }),
};

function describe(repo: Repo, { paths, files, regeneration }: Output): Fact {
  const named = paths.slice(0, MOST_NAMED);
  const subject = `${listed(paths.map(code), MOST_NAMED)} ${paths.length === 1 ? 'is' : 'are'} generated`;
  const input = regeneration && inputFolder(repo, files[0] as string);
  const origin = input === undefined ? '' : ` from the files in ${code(input)}`;
  const place = regeneration?.cwd === '.' ? 'the project root' : code(regeneration?.cwd ?? '');
  const advice = regeneration ? ` Change the source, then run ${code(regeneration.run)} in ${place}.` : '';
  const parameters = { kind: 'generated', paths: named };
  return {
    id: `generated:${paths[0]}`,
    kind: 'generated',
    paths: input === undefined ? paths : [...paths, input],
    text: `${subject}${origin}, so edits by hand are lost.${advice}`,
    anchors: [{ fact: parameters }, ...(regeneration ? [regeneration.anchor] : [])],
    parameters,
    // With no command to give, a lone file's header says as much as a claim would.
    weight: regeneration ? 0.95 : paths.length < files.length ? 0.45 : 0.25,
  };
}

/** The one folder that holds all that the generator reads, if it is not the root. */
function inputFolder(repo: Repo, output: string): string | undefined {
  const pattern = generatorOf(repo, output)?.input;
  const inputs = pattern ? minedFiles(repo).filter((path) => pattern.test(path)) : [];
  const folders = upwardFrom(folderOf(inputs[0] ?? '.')).slice(0, -1);
  return folders.find((folder) => inputs.every((path) => isUnder(path, folder)));
}
