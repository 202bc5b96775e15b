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
}

// A token that may span lines runs to the end of the text when it is not closed, so no text is scanned twice.
const SLASHES = /(?<![:\\])\/\/.*/;
const BLOCK = /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/;
const NESTED_BLOCK = /\/\*(?:[^/*]|\/(?!\*)|\*(?!\/)|\/\*[\s\S]*?(?:\*\/|$(?![\s\S])))*(?:\*\/)?/;
const DISABLED = /^[ \t]*#[ \t]*if 0\b[\s\S]*?(?:^[ \t]*#[ \t]*(?:endif|else|elif)\b|$(?![\s\S]))/;
const TEMPLATE_COMMENT =
  /(?:\{#\s|<%#|\{\{-? ?(?:!|\/\*)|\{% comment)[\s\S]*?(?:#\}|%>|(?:--|\*\/ ?-?)\}\}|endcomment %\}|\n\n|$(?![\s\S]))/;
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
// Inside `${}`, a backtick opens another template, unless it is one of a pattern's [characters].
const TEMPLATE =
  /`(?:[^`\\$]|\\[\s\S]|\$\{(?:[^`{}]|`(?<=\[[^\]\s`]{0,6}`)(?=[^\s`$[]{0,6}\])|\{[^`{}]{0,200}\}|`[^`]{0,500}`){0,500}\}|\$)*`?/;
const REGEX =
  /\/(?<=(?:[(,=:[!&|?~]|=>|return|^)[ \t]{0,40}\/)(?![*/>])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,400}\//;
const HEREDOC = /<<[<~-]?['"]?(?<tag>[A-Z][A-Z_]{1,30})\b[\s\S]*?(?:^[ \t]*\k<tag>\b|$(?![\s\S]))/;
const RUST_RAW = /\bb?r(?<hashes>#{0,8})"[\s\S]*?(?:"\k<hashes>|$(?![\s\S]))/;
const CPP_RAW = /\b(?:u8|[uUL])?R"(?<delimiter>\w{0,16})\([\s\S]*?(?:\)\k<delimiter>"|$(?![\s\S]))/;
/** The code inside `${}` may hold quotation marks of its own. */
const INTERPOLATING = /(?<!\\)"(?:[^"\\$\n]|\\.|\$\{[^{}\n]*\}|\$(?!\{))*"/;
/** Elixir's `~s(text)`, with each pair of delimiters. One that starts with three quotation marks is read as `TRIPLE`. */
const SIGILS = ['()', '[]', '{}', '<>', '//', '||'].map(
  ([open, close]) =>
    new RegExp(`~(?:[a-z]|[A-Z]+)\\${open}(?:#\\{[^}\\n]*\\}|\\\\[\\s\\S]|[^\\\\\\${close}])*\\${close}?`),
);
const ELIXIR_DOC = new RegExp(`@(?:module|type)?doc (?:~[sS])?(?:${TRIPLE.source}|${DOUBLE.source})`);

const C_COMMENTS = [SLASHES, BLOCK];
const KEYWORD_BLOCK = /^(end|rescue|ensure|else|catch|after)\b/;

const SYNTAXES: Syntax[] = [
  {
    files: 'js jsx mjs cjs ts tsx mts cts vue svelte astro',
    comments: [...C_COMMENTS, MARKUP],
    strings: [DOUBLE, NOT_APOSTROPHE, TEMPLATE, REGEX],
    declarations: declarations.JAVASCRIPT,
  },
  {
    files: 'py pyi bzl',
    comments: [HASH, DOCSTRING],
    strings: [TRIPLE, DOUBLE, SINGLE],
    declarations: declarations.PYTHON,
  },
  {
    files: 'go',
    comments: C_COMMENTS,
    strings: [DOUBLE, CHARACTER, /`[^`]*`?/],
    declarations: declarations.GO,
  },
  {
    files: 'rs',
    comments: [SLASHES, NESTED_BLOCK],
    strings: [RUST_RAW, LONG_DOUBLE, CHARACTER],
    declarations: declarations.RUST,
    continues: /^where\b/,
  },
  {
    files: 'java cs',
    comments: C_COMMENTS,
    strings: [TRIPLE, /@"[^"]*(?:""[^"]*)*"?/, DOUBLE, CHARACTER],
    declarations: declarations.JAVA,
  },
  {
    files: 'kt kts scala swift dart',
    comments: [SLASHES, NESTED_BLOCK],
    strings: [TRIPLE, INTERPOLATING, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.KOTLIN,
  },
  {
    files: 'groovy gradle Jenkinsfile',
    comments: C_COMMENTS,
    strings: [TRIPLE, INTERPOLATING, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.KOTLIN,
  },
  {
    files: 'rb rake gemspec Gemfile Rakefile',
    comments: [/#(?!\{).*/, /^=begin[\s\S]*?(?:^=end|$(?![\s\S]))/, /^__END__$[\s\S]*/],
    strings: [HEREDOC, DOUBLE, NOT_APOSTROPHE, REGEX],
    declarations: declarations.RUBY,
    continues: KEYWORD_BLOCK,
  },
  {
    files: 'php',
    comments: [...C_COMMENTS, /#(?!\[).*/],
    strings: [HEREDOC, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.PHP,
  },
  {
    files: 'ex exs',
    comments: [/(?<!\?)#(?!\{).*/, ELIXIR_DOC],
    strings: [...SIGILS, TRIPLE, DOUBLE, NOT_APOSTROPHE],
    declarations: declarations.ELIXIR,
    continues: KEYWORD_BLOCK,
  },
  {
    files: 'c h cc cpp cxx hh hpp hxx m mm',
    comments: [...C_COMMENTS, DISABLED],
    strings: [CPP_RAW, DOUBLE, CHARACTER],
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
  },
  { files: 'mk graphql properties Makefile Dockerfile justfile Procfile', comments: [SPACED_HASH], strings: [DOUBLE] },
  { files: 'ini cfg conf', comments: [SPACED_HASH, /^[ \t]*;.*/], strings: [DOUBLE] },
  { files: 'tf tfvars hcl', comments: [HASH, ...C_COMMENTS], strings: [HEREDOC, DOUBLE] },
  { files: 'zig sol', comments: C_COMMENTS, strings: [DOUBLE, SINGLE] },
  { files: 'json jsonc json5 prisma', comments: C_COMMENTS, strings: [DOUBLE] },
  { files: 'css', comments: [BLOCK], strings: [DOUBLE, SINGLE] },
  { files: 'scss less', comments: C_COMMENTS, strings: [DOUBLE, SINGLE] },
  { files: 'html erb xml csproj props', comments: [MARKUP, TEMPLATE_COMMENT], strings: [] },
];

/** A look-up by a file's whole name, or else by its extension. Each entry lists its names and extensions with spaces between. */
export function byFileName<Value>(entries: Array<[files: string, value: Value]>): (path: string) => Value | undefined {
  const values = new Map(entries.flatMap(([files, value]) => files.split(' ').map((key) => [key, value] as const)));
  return (path) => {
    const name = nameOf(path);
    return values.get(name) ?? values.get(name.slice(name.lastIndexOf('.') + 1).toLowerCase());
  };
}

export const syntaxOf = byFileName(SYNTAXES.map((syntax) => [syntax.files, syntax]));

/** Whether a file holds prose or plain data, which has no comments and is matched as text. */
export const isProse = (path: string): boolean =>
  /\.(md[cx]?|markdown|rst|adoc|org|txt|text|csv|tsv|po|lock|log)$|(^|\/)(README|LICEN[CS]E|CHANGELOG|NOTICE|VERSION)$/i.test(
    path,
  ) && !path.endsWith('CMakeLists.txt');
