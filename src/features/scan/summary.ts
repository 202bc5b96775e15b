import type { Area, Command, Fact, Scan } from '../../scan/facts.js';
import { groupBy } from '../../scan/miners/tally.js';
import { printable } from '../../text/printable.js';

const WIDTH = 100;
const BAR_WIDTH = 20;
const MOST_PACKAGES = 12;
const LEAST_WEIGHT = 0.4;

const count = (amount: number, noun: string) =>
  `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${amount === 1 ? '' : 's'}`;

const firstOf = (items: string[], most: number): string[] =>
  items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : items;

function wrap(text: string, separator = ' ', hang = ''): string[] {
  const lines: string[] = [];
  for (const piece of text.split(separator)) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(piece);
    else if (last.length + piece.length < WIDTH - 4) lines[lines.length - 1] = `${last}${separator}${piece}`;
    else lines.splice(-1, 1, `${last}${separator}`.trimEnd(), `${hang}${piece}`);
  }
  return text === '' ? [] : lines;
}

const inline = (items: string[], most: number) => wrap(firstOf(items, most).join(', '), ', ');
const bullet = (text: string) => wrap(`- ${text}`, ' ', '  ');

function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `${label.padEnd(width)}  ${text}`);
}

function bar(share: number): string {
  const percent = `${Math.round(share * 100)}%`.padStart(4);
  return `${percent} ${'█'.repeat(Math.max(1, Math.round(share * BAR_WIDTH)))}`;
}

function describe({ run, cwd, watches, rewrites, services = [] }: Command): string {
  const notes = [
    cwd !== '.' && `in ${cwd}`,
    watches && 'keeps running',
    rewrites && 'rewrites files',
    services.length > 0 && `needs ${services.join(', ')}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${run}  (${notes.join('; ')})` : run;
}

/** The short name of a dependency: `echo` for `github.com/labstack/echo/v5`, and `spring-boot` without its Maven group. */
const shortDependencyName = (name: string): string =>
  name.replace(/^[^:]+:|^(github|gitlab)\.com\/[^/]+\//, '').replace(/\/v\d+$/, '');

/** The packages below the root. Where there are many, those that share a top folder are counted. */
function packageList(packages: Scan['packages']): string[] {
  const folders = [...new Set(packages.map(({ path }) => path))].filter((path) => path !== '.');
  if (folders.length <= MOST_PACKAGES) return folders;
  return [...groupBy(folders, (path) => path.split('/')[0] as string)].flatMap(([top, inside]) =>
    inside.length > 2 ? `${inside.length} in ${top}/` : inside,
  );
}

/** The fact of the greatest weight of each kind. A fact that names only commands already shown is skipped. */
function highlights(facts: Fact[], shown: Command[]): Fact[] {
  const isNews = ({ text }: Fact) =>
    text.match(/`[^`]+`/g)?.some((span) => !shown.some(({ run }) => span === `\`${run}\``)) ?? true;
  const weightiest = facts
    .filter((fact) => fact.anchors.length > 0 && fact.weight >= LEAST_WEIGHT && isNews(fact))
    .sort((a, b) => b.weight - a.weight);
  return weightiest.filter((fact) => weightiest.find(({ kind }) => kind === fact.kind) === fact).slice(0, 6);
}

function sections(scan: Scan): Record<string, string[]> {
  const { languages, stack, packages, commands, areas, facts, notices, skipped } = scan;
  const bestOfKind = commands.filter((command) => commands.find(({ kind }) => kind === command.kind) === command);
  const sizeOf = ({ files, commits }: Area) => `${count(files, 'file')}, ${count(commits, 'commit')}`;
  const unread = skipped.map(({ path, reason }) => `${path}: ${reason}`);
  return {
    Languages: columns(languages.filter(({ share }) => share >= 0.01).map(({ name, share }) => [name, bar(share)])),
    Stack: inline(
      stack.map(({ name, version }) => [shortDependencyName(name), version?.replaceAll(', ', ',')].join(' ').trim()),
      14,
    ),
    Packages: inline(packageList(packages), MOST_PACKAGES),
    Commands: columns(bestOfKind.map((command) => [command.kind, describe(command)])),
    'Where the work is': columns(areas.slice(0, 6).map((area) => [area.name, sizeOf(area)])),
    'Worth knowing': highlights(facts, bestOfKind).flatMap(({ text }) => bullet(text)),
    'Take note': notices.flatMap(bullet),
    Skipped: firstOf(unread, 5),
  };
}

/** One screen on a project. `--json` has the whole of it. */
export function summariseScan(scan: Scan, isStyled = false): string {
  const bold = (text: string) => (isStyled ? `\x1b[1m${text}\x1b[0m` : text);
  const title = `${scan.name}: ${count(scan.files, 'file')}, ${count(scan.facts.length, 'fact')} found`;
  const blocks = Object.entries(sections(scan))
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [bold(heading), ...lines.map((line) => `  ${printable(line)}`)].join('\n'));
  return [bold(printable(title)), ...blocks].join('\n\n');
}
