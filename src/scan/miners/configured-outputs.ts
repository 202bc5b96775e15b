import { folderOf, nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { captures } from '../captures.js';
import { type CodeGenerator, GENERATORS } from './generators.js';
import { minedFiles, textOf } from './mined-files.js';

interface ConfiguredOutput {
  generator: CodeGenerator;
  config: string;
  /** The file or folder that the configuration has it write. */
  output: string;
  /** False for a folder that may hold hand-written files too. */
  ownsAll: boolean;
}

const GENERATED_FOLDER = /(^|[/_.-])gen(erated)?_*(\/|$)/;
const BY_CONFIG_NAME = new Map(
  GENERATORS.flatMap((generator) =>
    generator.config?.writes ? generator.config.names.map((name) => [name, generator]) : [],
  ),
);

function readOutputs(repo: Repo): ConfiguredOutput[] {
  return minedFiles(repo).flatMap((config) => {
    const generator = BY_CONFIG_NAME.get(nameOf(config));
    if (!generator?.config?.writes) return [];
    return captures(textOf(repo, config), generator.config.writes).flatMap((written) => {
      const output = pathFrom(folderOf(config), written);
      if (output === undefined) return [];
      return [{ generator, config, output, ownsAll: repo.hasFile(output) || GENERATED_FOLDER.test(written) }];
    });
  });
}

/** Where the generators' configuration files say that they write. Some outputs have no header. */
export const configuredOutputs = (repo: Repo): ConfiguredOutput[] => repo.once(readOutputs);
