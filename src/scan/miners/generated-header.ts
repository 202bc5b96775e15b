import { folderOf, pathFrom, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { captures } from '../captures.js';
import { GENERATORS } from './generators.js';
import { textOf } from './mined-files.js';

const CAN_HAVE_HEADER =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rbi?|php|exs?|erl|[ch](pp|xx)?|cc|hh|inc|def|mm?|swift|dart|lua|zig|sql|proto|graphql|gql|s?css|ya?ml|toml|tf|sh|mdx?|json)$/;
const HEADER_CHARACTERS = 2500;
const COMMENT =
  /\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|"""[\s\S]*?(?:"""|$)|'{3}[\s\S]*?(?:'{3}|$)|(?:\/\/|#|--|%).*/;
const LEADING_COMMENT = new RegExp(`\\s*(?:${COMMENT.source}|(?:<\\?|package |["']use \\w+["']).*)`, 'gy');
const COMMENT_OR_IMPORT = new RegExp(`\\s*(?:${COMMENT.source}|(?:import|from|use|using) .*)`, 'gy');
const SAYS_GENERATED =
  /^\W*@generated\b|(file is|automatically) @generated\b|generated (by|with) protoc|<auto-?generated|^\W*(this (\w+ ){1,3}(is|was|has been) )?(an? )?(auto-?|automatically |machine[- ])generated\b|^\W*(this file is generated|generated (file|code)\W*$)/im;
const SAYS_DO_NOT_EDIT =
  /\b(do not|don't|never|should not|must not) (\w+ ){0,2}(edit|modif|chang|touch)|will be (overwritten|lost)|instead of editing/i;
/** A scaffold is generated once and then written by hand. */
const INVITES_EDITS =
  /(feel free|safe) to (edit|modify|change)|please (modify|adjust)|will not be regenerated|will be copied through|(originally|initially|not|no longer) (auto-?)?generated|hand-?written|(written|maintained) by hand|sphinx-quickstart/i;
/** A generator, or a wrapper of generated code, warns of other files. */
const SPEAKS_OF_OTHERS =
  /^\W*(this (script|program|tool|module) )?(generates|regenerates|writes|emits|wraps)\b|\b(not|n't|never) (edit|modify|change|touch) (the|its|their|any) (?!file\b|class|code|content|lines)/im;
const SPEAKS_OF_ITSELF = /^\W*(this file|code generated|@generated)/im;
const SAYS_HOW_TO_REGENERATE = /(^\W*|[.;!] )(to )?re-?generate (it |this file )?(with|by|using|run)\b/im;
const COMMENT_IN_JSON = /^\s*\{\s*"(?:\$comment|_+\w+|\/\/)"\s*:\s*"([^"]*)/;
const NO_COMMENT_EXPECTED = /(^|\/)(package|[tj]sconfig[\w.]*)\.json$/;
/** Larger JSON files are data, and slow to read. */
const MAX_JSON_BYTES = 512 * 1024;
const MARKS_A_SECTION = /\b(start|begin)\b.*generated|doctoc|below this (line|point)/i;
/** Where a sentence wraps, the next line does not start one. */
const WRAPPED = /\b(this|the|an?|any|each|of|in)[ \t]*\n[\s#*/-]*(?=auto|generated)/gi;
const NAMES_A_SOURCE = /\b(?:from|source:?|edit|change) [`'"]?([\w./-]*\w\.\w+)/gi;
export const SCRIPT_PATH = /[\w./-]+\.(?:[cm]?[jt]s|py|sh|rb|go|exs|php)\b/g;

/** The comments that open a file, if they say that a program writes it. */
export function generatedHeader(repo: Repo, path: string): string | undefined {
  if (!CAN_HAVE_HEADER.test(path) || path.endsWith('README.md')) return undefined;
  if (path.endsWith('.json') && (NO_COMMENT_EXPECTED.test(path) || repo.size(path) > MAX_JSON_BYTES)) return undefined;
  const start = textOf(repo, path).slice(0, HEADER_CHARACTERS);
  if (!/generate/i.test(start)) return undefined;
  const header = headerIn(path, start);
  if (INVITES_EDITS.test(header) || MARKS_A_SECTION.test(header)) return undefined;
  if (SAYS_GENERATED.test(header.replace(WRAPPED, '$1 '))) return header;
  if (!/generated/i.test(header) && !SAYS_HOW_TO_REGENERATE.test(header)) return undefined;
  if (SPEAKS_OF_OTHERS.test(header) && !SPEAKS_OF_ITSELF.test(header)) return undefined;
  const credit = /^\W*generated (by|from|with) .*/im.exec(header)?.[0] ?? '';
  const namesGenerator = GENERATORS.some(({ output }) => output.test(credit)) || scriptNamedIn(repo, path, credit);
  return SAYS_DO_NOT_EDIT.test(header) || namesGenerator ? header : undefined;
}

function headerIn(path: string, start: string): string {
  if (path.endsWith('.json')) return COMMENT_IN_JSON.exec(start)?.[1] ?? '';
  // In Markdown `#` opens a heading, and a comment further down marks one generated section.
  if (/\.mdx?$/.test(path)) return /^\s*<!--[\s\S]*?-->/.exec(start)?.[0] ?? '';
  const first = start.match(LEADING_COMMENT)?.join('') ?? '';
  // Bundlers move imports above the header. A comment there is otherwise about the code that follows it.
  const next = start.slice(first.length).match(COMMENT_OR_IMPORT) ?? [];
  const comments = next.filter((text) => /^\s*[^\w\s]/.test(text)).join('');
  return SPEAKS_OF_ITSELF.test(comments) ? first + comments : first;
}

/** The project's script that a generated file's header credits, and the folder from which the header names it. */
export function scriptNamedIn(repo: Repo, path: string, header: string): { file: string; base: string } | undefined {
  const credits = header.match(/.*\b(by|with|run|running|using|via|script)\b.*/gi) ?? [];
  // What follows "from", "edit" or "source" is what the script reads.
  const names = credits.flatMap((line) => line.replace(/\b(from|edit|source:?) \S+/gi, '').match(SCRIPT_PATH) ?? []);
  return names
    .flatMap((name) => upwardFrom(folderOf(path)).map((base) => ({ file: pathFrom(base, name) ?? path, base })))
    .find(({ file }) => file !== path && repo.hasFile(file));
}

/** The project's files that a generated file's own header says that it is made from. */
export const sourcesNamedIn = (repo: Repo, path: string): string[] =>
  captures(generatedHeader(repo, path) ?? '', NAMES_A_SOURCE)
    .flatMap((name) => upwardFrom(folderOf(path)).flatMap((base) => pathFrom(base, name) ?? []))
    .filter((file) => repo.hasFile(file));
