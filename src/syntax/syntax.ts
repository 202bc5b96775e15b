import { nameOf } from '../repo/paths.js';
import * as declarations from './declarations.js';

/** What it takes to tell comments, strings and declarations apart in one language. */
export interface Syntax {
  /** File extensions, and the whole names of files that have none. */
  files: string;
  comments: RegExp[];
  strings: RegExp[];
  declarations?: declarations.DeclarationPattern[];
  /** A line that belongs to the declaration above it, though it is not indented under it. */
  continues?: RegExp;
  /** The brackets that always come in pairs. */
  brackets?: RegExp;
  /** What formatters of this language change, besides white space. */
  formatted?: Array<'quotes' | 'commas' | 'semicolons'>;
}

// A token that may span lines runs to the end of the text when it is not closed, so no text is scanned twice.
const SLASHES = /(?<![:\\])\/\/.*/;
const BLOCK = /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/;
const HASH = /#.*/;
const SPACED_HASH = /(?<!\S)#.*/;
const MARKUP = /<!--[\s\S]*?(?:-->|$(?![\s\S]))/;
const DOUBLE = /(?<!\\)"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"/;
const LONG_DOUBLE = /(?<!\\)"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const SINGLE = /(?<!\\)'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
const NOT_APOSTROPHE = new RegExp(`(?<!\\w)${SINGLE.source}`);
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
const TRIPLE = /"""[\s\S]*?(?:"""|$(?![\s\S]))|'''[\s\S]*?(?:'''|$(?![\s\S]))/;
const DOCSTRING = new RegExp(`(?="""|''')(?<=(?:^(?<![(,=[]\\s{1,80})|:\\n)[ \\t]{0,40}r?)(?:${TRIPLE.source})`);
const TEMPLATE = /`(?:[^`\\$]|\\[\s\S]|\$\{(?:[^`{}]|\{[^`{}]{0,200}\}|`[^`]{0,500}`){0,500}\}|\$)*`?/;
const REGEX =
  /\/(?<=(?:[(,=:[!&|?~]|=>|return|^)[ \t]{0,40}\/)(?![*/>])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,400}\//;
const HEREDOC = /<<[<~-]?['"]?(?<tag>[A-Z][A-Z_]{1,30})\b[\s\S]*?(?:^[ \t]*\k<tag>\b|$(?![\s\S]))/;
const RUST_RAW = /\bb?r(?<hashes>#{0,8})"[\s\S]*?(?:"\k<hashes>|$(?![\s\S]))/;
const ELIXIR_DOC = new RegExp(`@(?:module|type)?doc (?:~[sS])?(?:${TRIPLE.source}|${DOUBLE.source})`);

const C_COMMENTS = [SLASHES, BLOCK];
const KEYWORD_BLOCK = /^(end|rescue|ensure|else|catch|after)\b/;

const SYNTAXES: Syntax[] = [
  {
    files: 'js jsx mjs cjs ts tsx mts cts vue svelte astro',
    comments: [...C_COMMENTS, MARKUP],
    strings: [DOUBLE, NOT_APOSTROPHE, TEMPLATE, REGEX],
    declarations: declarations.JAVASCRIPT,
    formatted: ['quotes', 'commas', 'semicolons'],
  },
  {
    files: 'py pyi bzl',
    comments: [HASH, DOCSTRING],
    strings: [TRIPLE, DOUBLE, SINGLE],
    declarations: declarations.PYTHON,
    formatted: ['quotes', 'commas'],
  },
  {
    files: 'go',
    comments: C_COMMENTS,
    strings: [DOUBLE, CHARACTER, /`[^`]*`?/],
    declarations: declarations.GO,
    formatted: ['commas'],
  },
  {
    files: 'rs',
    comments: C_COMMENTS,
    strings: [RUST_RAW, LONG_DOUBLE, CHARACTER],
    declarations: declarations.RUST,
    continues: /^where\b/,
    formatted: ['commas'],
  },
  {
    files: 'java cs',
    comments: C_COMMENTS,
    strings: [TRIPLE, /@"[^"]*(?:""[^"]*)*"?/, DOUBLE, CHARACTER],
    declarations: declarations.JAVA,
    formatted: ['commas'],
  },
  {
    files: 'kt kts scala swift groovy gradle dart',
    comments: C_COMMENTS,
    strings: [TRIPLE, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.KOTLIN,
    formatted: ['commas'],
  },
  {
    files: 'rb rake gemspec Gemfile Rakefile',
    comments: [/#(?!\{).*/, /^=begin[\s\S]*?(?:^=end|$(?![\s\S]))/],
    strings: [HEREDOC, DOUBLE, NOT_APOSTROPHE, REGEX],
    declarations: declarations.RUBY,
    continues: KEYWORD_BLOCK,
    formatted: ['quotes', 'commas'],
  },
  {
    files: 'php',
    comments: [...C_COMMENTS, /#(?!\[).*/],
    strings: [HEREDOC, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.PHP,
    formatted: ['quotes', 'commas'],
  },
  {
    files: 'ex exs',
    comments: [/(?<!\?)#(?!\{).*/, ELIXIR_DOC],
    strings: [TRIPLE, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.ELIXIR,
    continues: KEYWORD_BLOCK,
  },
  {
    files: 'c h cc cpp cxx hh hpp hxx m mm',
    comments: C_COMMENTS,
    strings: [/\bR"\([\s\S]*?(?:\)"|$(?![\s\S]))/, DOUBLE, CHARACTER],
    declarations: declarations.C,
  },
  { files: 'proto', comments: C_COMMENTS, strings: [DOUBLE, SINGLE], declarations: declarations.PROTO },
  {
    files: 'sql',
    comments: [/--.*/, BLOCK],
    strings: [/'[^']*'?/],
    declarations: declarations.SQL,
    continues: /^(?!(create|alter|drop|insert|update|delete|grant|comment|commit|pragma)\b)/i,
  },
  {
    files: 'sh bash zsh',
    comments: [SPACED_HASH],
    strings: [HEREDOC, DOUBLE, /(?<!\\)'[^'\n]*'/],
    declarations: declarations.SHELL,
    brackets: /[{}]/g,
  },
  {
    files: 'yml yaml toml',
    comments: [SPACED_HASH],
    strings: [DOUBLE, NOT_APOSTROPHE],
    formatted: ['quotes', 'commas'],
  },
  { files: 'mk tf graphql properties Makefile Dockerfile justfile', comments: [SPACED_HASH], strings: [DOUBLE] },
  { files: 'json jsonc json5 prisma', comments: C_COMMENTS, strings: [DOUBLE], formatted: ['commas'] },
  { files: 'css scss less', comments: [BLOCK], strings: [DOUBLE, SINGLE], formatted: ['quotes'] },
  { files: 'html xml csproj props', comments: [MARKUP], strings: [] },
];

const BY_FILE = new Map(SYNTAXES.flatMap((syntax) => syntax.files.split(' ').map((key) => [key, syntax] as const)));

export function syntaxOf(path: string): Syntax | undefined {
  const name = nameOf(path);
  return BY_FILE.get(name) ?? BY_FILE.get(name.slice(name.lastIndexOf('.') + 1).toLowerCase());
}
