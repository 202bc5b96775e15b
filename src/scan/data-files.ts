import { type ParseError, parse as parseJsonc, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { messageOf } from '../errors.js';
import type { Repo } from '../repo/repo.js';
import { lineAt } from '../text/lines.js';

type Table = Record<string, unknown>;

/** Names the file at fault, which may be a catalog or a parent and not the manifest that was being read. */
export class BrokenFile extends Error {
  constructor(
    readonly path: string,
    reason: string,
  ) {
    super(reason);
  }
}

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value under a chain of keys. Like the other `At` functions, it reads data of any shape without throwing. */
export const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (isTable(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);

export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = at(value, ...keys);
  return isTable(found) ? found : {};
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = at(value, ...keys);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export const entriesAt = (value: unknown, ...keys: string[]): [string, unknown][] =>
  Object.entries(tableAt(value, ...keys));

/** A single value counts as a list of one. */
export const listAt = (value: unknown, ...keys: string[]): unknown[] => [at(value, ...keys) ?? []].flat();

export const textsAt = (value: unknown, ...keys: string[]): string[] =>
  listAt(value, ...keys).filter((item) => typeof item === 'string');

export function readText(repo: Repo, path: string): string {
  const text = repo.read(path);
  if (text === undefined) throw new BrokenFile(path, repo.skipped.get(path) ?? 'it cannot be read');
  return text;
}

/** Makes a reader that parses each file once. An undefined path gives an empty table, which suits optional files. */
export function documentReader(format: string, parse: (text: string) => unknown) {
  function read(repo: Repo, path: string): Table {
    const text = readText(repo, path);
    try {
      const data = parse(text) ?? {};
      if (!isTable(data)) throw new Error('its top level has no keys');
      return data;
    } catch (error) {
      throw new BrokenFile(path, `it is not valid ${format} (${messageOf(error).split('\n')[0]})`);
    }
  }
  return (repo: Repo, path: string | undefined): Table => (path === undefined ? {} : repo.once(read, path));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Only a file with comments or trailing commas needs the slower parser.
    const errors: ParseError[] = [];
    const data: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first) return data;
    throw new Error(`${printParseErrorCode(first.error)} on line ${lineAt(text, first.offset)}`);
  }
}

export const readJson = documentReader('JSON', parseJson);
export const readToml = documentReader('TOML', (text) => parseToml(text));
export const readYaml = documentReader('YAML', (text) => parseYaml(text, { schema: 'failsafe', logLevel: 'error' }));

const MAX_CODE_CHARACTERS = 512 * 1024;

/** The text of a manifest that is code, without the comments that `marker` opens. */
export function readCode(repo: Repo, path: string, marker?: '#' | '//'): string {
  const text = readText(repo, path);
  if (text.length > MAX_CODE_CHARACTERS) throw new BrokenFile(path, 'it is larger than 512 KiB');
  if (marker === undefined) return text;
  if (marker === '#') return text.replace(/(^|[ \t])#(?!\{).*/gm, '');
  return text.replace(/^[ \t]*\/\*[\s\S]*?(\*\/|$(?![\s\S]))|(^|[ \t])\/\/.*/gm, '');
}

/** What stands in quotes in a piece of code. */
export const quotedIn = (code: string): string[] =>
  [...code.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([, double, single]) => double ?? single ?? '');

/** Pipelines share steps through merge keys, and their hosts forgive a repeated key. */
const readPipeline = documentReader('YAML', (text) =>
  parseYaml(text, { schema: 'failsafe', merge: true, logLevel: 'error', uniqueKeys: false }),
);

/** Parses a file by its extension. Undefined for a missing file, and for a broken one, which is added to `repo.skipped`. */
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
