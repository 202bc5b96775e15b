import type { Repo } from '../../repo/repo.js';
import { at, entriesAt, readToml, textAt, textsAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';

export interface CatalogEntry {
  name: string;
  range: string | undefined;
}

/** Gradle treats `-`, `_` and `.` in an alias as the same character. */
const accessorOf = (alias: string) => alias.replace(/[-_]/g, '.');

function readCatalog(repo: Repo, file: string | undefined): Map<string, CatalogEntry[]> {
  const data = readToml(repo, file);
  const rich = (value: unknown) =>
    textAt(value) ?? textAt(value, 'strictly') ?? textAt(value, 'require') ?? textAt(value, 'prefer');
  const versions = new Map(entriesAt(data, 'versions').map(([key, value]) => [key, rich(value)]));
  const entry = (value: unknown, nameParts: number): CatalogEntry => {
    const parts = textAt(value)?.split(':');
    if (parts) return { name: parts.slice(0, nameParts).join(':'), range: parts[nameParts] };
    const name = textAt(value, 'module') ?? textAt(value, 'id') ?? `${textAt(value, 'group')}:${textAt(value, 'name')}`;
    const given = at(value, 'version');
    return { name, range: rich(given) ?? versions.get(textAt(given, 'ref') ?? '') };
  };
  const catalog = new Map<string, CatalogEntry[]>();
  for (const [alias, value] of entriesAt(data, 'libraries')) catalog.set(accessorOf(alias), [entry(value, 2)]);
  for (const [alias, value] of entriesAt(data, 'plugins'))
    catalog.set(`plugins.${accessorOf(alias)}`, [entry(value, 1)]);
  for (const [alias, members] of entriesAt(data, 'bundles')) {
    const entries = textsAt(members).flatMap((member) => catalog.get(accessorOf(member)) ?? []);
    catalog.set(`bundles.${accessorOf(alias)}`, entries);
  }
  return catalog;
}

/** Looks up what follows `libs.` in a build file. An entry that no build file names is no dependency. */
export function catalogFor(repo: Repo, path: string): (accessor: string) => CatalogEntry[] {
  const [file] = filesAbove(repo, path, 'gradle/libs.versions.toml');
  const catalog = repo.once(readCatalog, file);
  return (accessor) => catalog.get(accessorOf(accessor).replace(/\.(get|asProvider|map)$/, '')) ?? [];
}
