import { folderOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { stripComments } from '../../syntax/comments.js';
import { privateDataIn } from '../../text/secrets.js';
import { code } from '../../text/wording.js';
import { at, entriesAt, listAt, readData, textAt, textsAt } from '../data-files.js';
import type { Fact } from '../facts.js';
import { minedFiles, textOf } from './mined-files.js';

/** A linter's list of what not to use. Some of these files are programs, so they are matched as text. */
interface BanList {
  file: RegExp;
  /** The list begins here. */
  start: RegExp;
  /** Captures `banned` and `why`. */
  entry: RegExp;
}

const BAN_LISTS: BanList[] = [
  {
    file: /(^|\/)(\.eslintrc(\.\w+)?|eslint\.config\.\w+|\.oxlintrc\.json)$/,
    start: /no-restricted-(imports|globals)/,
    entry:
      /\b(?:name|group)["']?:\s*\[?["'](?<banned>[^"'\n]+)["']\]?,\s*["']?message["']?:\s*(["'])(?<why>[^\n]+?)(?<!\\)\2/g,
  },
  {
    file: /(^|\/)biome\.jsonc?$/,
    start: /"noRestrictedImports"[^}]*?"paths"/,
    entry: /(?<="paths":\s*\{[^{}]{0,2000})"(?<banned>[^"\n]+)":\s*"(?<why>[^"\n]+)"/g,
  },
  {
    file: /(^|\/)(pyproject|\.?ruff)\.toml$/,
    start: /banned-api/,
    entry: /^"(?<banned>[\w.]+)"(?:\.msg| = \{ msg) = "(?<why>[^"\n]+)"/gm,
  },
  {
    file: /(^|\/)\.golangci\.ya?ml$/,
    start: /(depguard|forbidigo):/,
    // A pattern counts only where it spells out one name.
    entry:
      /- (?:pkg(?=.*\n\s+desc)|p|pattern): ["']?\^?(?<banned>(?:[\w./-]|\\+\.)+)\$?["']? *\n\s+(?:desc|msg): ["']?(?<why>[^\n]+?)["']?$/gm,
  },
  {
    file: /(^|\/)\.?clippy\.toml$/,
    start: /disallowed-(methods|types|macros)/,
    entry: /path = "(?<banned>[^"\n]+)", reason = "(?<why>[^"\n]+)"/g,
  },
];
const ANY_LIST = /lint|biome|\.toml$|golangci/;
const BRACE_OR_FILES = /\b(?:files|includes?)["']?:\s*\[([^\]]*)\]|[{}]/g;
const MAX_PER_FILE = 4;
const MAX_REASON_CHARACTERS = 200;

export const banFacts = (repo: Repo): Fact[] =>
  minedFiles(repo)
    .filter((path) => ANY_LIST.test(path))
    .flatMap((path) => BAN_LISTS.filter(({ file }) => file.test(path)).flatMap((list) => bansIn(repo, path, list)));

function bansIn(repo: Repo, path: string, { start, entry }: BanList): Fact[] {
  if (!start.test(textOf(repo, path))) return [];
  const text = stripComments(path, textOf(repo, path));
  const begin = text.search(start);
  const facts = new Map<string, Fact>();
  for (const { groups, index } of begin < 0 ? [] : text.slice(begin).matchAll(entry)) {
    const banned = groups?.banned?.replace(/\\/g, '') ?? '';
    const why = groups?.why ?? '';
    if (why.length > MAX_REASON_CHARACTERS || why.length < 12 || privateDataIn(why)) continue;
    const only = path.includes('.golangci.') ? filesOfGoRule(repo, path, banned) : filesLimitedTo(text, begin + index);
    // A ban that is limited to one glob bears on that glob's folder.
    const scope =
      only === undefined || only.includes(', ') || only.startsWith('!') ? '.' : only.replace(/[^/]*[*?{].*/, '');
    // A family of bans, such as those on `tx.Exec` and `tx.Query`, is one convention.
    const reason = why.replaceAll(banned, '');
    if (facts.has(reason)) continue;
    facts.set(reason, {
      id: `ban:${path}:${banned}`,
      kind: 'ban',
      paths: [pathFrom(folderOf(path), scope) ?? '.'],
      text: `A lint rule in ${code(path)} bans "${banned}"${only ? ` in "${only}"` : ''}: "${why.replace(/\\?[`"']/g, "'")}"`,
      anchors: [{ path, quote: why }],
      weight: 0.5,
    });
  }
  return [...facts.values()].slice(0, MAX_PER_FILE);
}

/** The `files` of the depguard rule that denies a package, unless that is all of them. */
function filesOfGoRule(repo: Repo, path: string, banned: string): string | undefined {
  const data = readData(repo, path);
  const rules = entriesAt(at(data, 'linters', 'settings') ?? at(data, 'linters-settings'), 'depguard', 'rules');
  const rule = rules.find(([, rule]) =>
    listAt(rule, 'deny').some((denied) => textAt(denied, 'pkg')?.replace(/\$$/, '') === banned),
  );
  return (
    textsAt(rule?.[1], 'files')
      .filter((glob) => glob !== '$all')
      .join(', ') || undefined
  );
}

/** The `files` of the override in which an entry stands, if it stands in one. */
function filesLimitedTo(text: string, end: number): string | undefined {
  let depth = 0;
  for (const [token, list] of [...text.slice(0, end).matchAll(BRACE_OR_FILES)].reverse()) {
    if (list !== undefined && depth === 0) return list.match(/[^"'\s,][^"'\n]*/g)?.join(', ');
    if (token === '}') depth++;
    else if (token === '{' && depth > 0) depth--;
  }
  return undefined;
}
