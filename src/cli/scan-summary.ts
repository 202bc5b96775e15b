import type { Command, Evidence } from '../evidence/facts.js';

const WIDTH = 100;
const BAR_WIDTH = 20;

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

function sections(evidence: Evidence): Record<string, string[]> {
  const { languages, stack, packages, commands, areas, facts, notices, skipped } = evidence;
  const bestOfKind = commands.filter((command) => commands.find(({ kind }) => kind === command.kind) === command);
  const folders = [...new Set(packages.map(({ path }) => path))];
  const weightiest = facts.filter(({ anchors }) => anchors.length > 0).sort((a, b) => b.weight - a.weight);
  const onePerKind = weightiest.filter((fact) => weightiest.find(({ kind }) => kind === fact.kind) === fact);
  return {
    Languages: columns(languages.filter(({ share }) => share >= 0.01).map(({ name, share }) => [name, bar(share)])),
    Stack: inline(
      stack.map(({ name, version }) => [name, version?.replaceAll(', ', ',')].join(' ').trim()),
      14,
    ),
    Packages: folders.some((folder) => folder !== '.') ? inline(folders, 12) : [],
    Commands: columns(bestOfKind.map((command) => [command.kind, describe(command)])),
    'Where the work is': columns(
      areas
        .slice(0, 6)
        .map(({ name, files, commits }) => [name, `${count(files, 'file')}, ${count(commits, 'commit')}`]),
    ),
    'Worth knowing': onePerKind.slice(0, 6).flatMap(({ text }) => bullet(text)),
    'Take note': notices.flatMap(bullet),
    Skipped: firstOf(
      skipped.map(({ path, reason }) => `${path}: ${reason}`),
      5,
    ),
  };
}

/** One screen on a project. `--json` has the whole of it. */
export function summariseScan(evidence: Evidence): string {
  const title = `${evidence.name}: ${count(evidence.files, 'file')}, ${count(evidence.facts.length, 'fact')} found`;
  const blocks = Object.entries(sections(evidence))
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [heading, ...lines.map((line) => `  ${line}`)].join('\n'));
  // The project's text must not steer the terminal.
  return [title, ...blocks].join('\n\n').replace(/[^\P{Cc}\n]/gu, ' ');
}
