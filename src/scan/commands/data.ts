import { parse as parseYaml } from 'yaml';
import type { Repo } from '../../repo/repo.js';
import { at, BrokenFile, documentReader, readJson, readToml, type Table } from '../ecosystems/documents.js';

export { at };

export const tableOf = (value: unknown): Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Table) : {};
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);
export const stringsOf = (value: unknown): string[] =>
  listOf(value).filter((item): item is string => typeof item === 'string');

/** Pipelines share steps through merge keys, and their hosts forgive a repeated key. */
const readPipeline = documentReader('YAML', (text) =>
  parseYaml(text, { schema: 'failsafe', merge: true, logLevel: 'error', uniqueKeys: false }),
);

/** A file's data by its ending. Undefined for a file that is not there, or is broken, which `skipped` then says. */
export function readData(repo: Repo, file: string): Table | undefined {
  if (!repo.hasFile(file)) return undefined;
  const read = /\.jsonc?$/.test(file) ? readJson : file.endsWith('.toml') ? readToml : readPipeline;
  try {
    return read(repo, file);
  } catch (error) {
    if (error instanceof BrokenFile) return repo.skip(file, error.message);
    throw error;
  }
}
