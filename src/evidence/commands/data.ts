import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { messageOf } from '../../errors.js';
import type { Repo } from '../../repo/repo.js';

export type Table = Record<string, unknown>;

export const tableOf = (value: unknown): Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Table) : {};
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);
export const stringsOf = (value: unknown): string[] =>
  listOf(value).filter((item): item is string => typeof item === 'string');
export const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => tableOf(inner)[key], value);

const parsed = () => new Map<string, Table | undefined>();

export function readData(repo: Repo, file: string): Table | undefined {
  const cache = repo.once(parsed);
  if (!cache.has(file)) cache.set(file, parse(repo, file));
  return cache.get(file);
}

function parse(repo: Repo, file: string): Table | undefined {
  const text = repo.read(file);
  if (text === undefined) return undefined;
  try {
    if (file.endsWith('.json')) return tableOf(JSON.parse(text));
    if (file.endsWith('.toml')) return tableOf(parseToml(text));
    return tableOf(parseYaml(text, { merge: true, logLevel: 'error', uniqueKeys: false }));
  } catch (error) {
    return repo.skip(file, `it cannot be parsed (${messageOf(error).split('\n')[0]})`);
  }
}
