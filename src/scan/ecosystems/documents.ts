import { type ParseError, parse as parseJsonc, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { messageOf } from '../../errors.js';
import { folderOf, inFolder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';

export type Table = Record<string, unknown>;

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

/** The value under a chain of keys. With the three below it reads data of any shape without throwing. */
export const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (isTable(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = at(value, ...keys);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const found = at(value, ...keys);
  return isTable(found) ? Object.entries(found) : [];
}

export const listAt = (value: unknown, ...keys: string[]): unknown[] => [at(value, ...keys) ?? []].flat();

export function readText(repo: Repo, path: string): string {
  const text = repo.read(path);
  if (text === undefined) throw new BrokenFile(path, repo.skipped.get(path) ?? 'it cannot be read');
  return text;
}

/** Makes a reader that parses each file once. No path gives an empty table, so that optional files need no test. */
export function documentReader(format: string, parse: (text: string) => unknown) {
  const newCache = () => new Map<string, Table>();
  return (repo: Repo, path: string | undefined): Table => {
    if (path === undefined) return {};
    const cache = repo.once(newCache);
    const known = cache.get(path);
    if (known) return known;
    const text = readText(repo, path);
    try {
      const data = parse(text) ?? {};
      if (!isTable(data)) throw new Error('its top level has no keys');
      cache.set(path, data);
      return data;
    } catch (error) {
      throw new BrokenFile(path, `it is not valid ${format} (${messageOf(error).split('\n')[0]})`);
    }
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseWithComments(text);
  }
}

function parseWithComments(text: string): unknown {
  const errors: ParseError[] = [];
  const data: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return data;
  throw new Error(`${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`);
}

export const readJson = documentReader('JSON', parseJson);
export const readToml = documentReader('TOML', (text) => parseToml(text));
export const readYaml = documentReader('YAML', (text) => parseYaml(text, { schema: 'failsafe', logLevel: 'error' }));

/** The files with one of these names, beside `path` or in a folder above it, nearest first. */
export function filesAbove(repo: Repo, path: string, ...names: string[]): string[] {
  const folder = folderOf(path);
  const here = names.map((name) => inFolder(folder, name)).filter((file) => repo.hasFile(file));
  return folder === '.' ? here : [...here, ...filesAbove(repo, folder, ...names)];
}

const MAX_CODE_CHARACTERS = 512 * 1024;

/** The text of a manifest that is code, without the comments that `marker` opens. */
export function readCode(repo: Repo, path: string, marker?: '#' | '//'): string {
  const text = readText(repo, path);
  if (text.length > MAX_CODE_CHARACTERS) throw new BrokenFile(path, 'it is larger than 512 KiB');
  if (marker === undefined) return text;
  if (marker === '#') return text.replace(/(^|[ \t])#(?!\{).*/gm, '');
  return text.replace(/^[ \t]*\/\*[\s\S]*?(\*\/|$(?![\s\S]))|(^|[ \t])\/\/.*/gm, '');
}

export const textsAt = (value: unknown, ...keys: string[]): string[] =>
  listAt(value, ...keys).filter((item) => typeof item === 'string');

/** What stands in quotes in a piece of code. */
export const quotedIn = (code: string): string[] =>
  [...code.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([, double, single]) => double ?? single ?? '');
