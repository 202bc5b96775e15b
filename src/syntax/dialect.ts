import { byFileName } from './syntax.js';

/** The ways in which a language lets one thing be written, where languages differ. */
export interface Dialect {
  /** `'a'` and `"a"` are the same string, unless they hold what this pattern matches. */
  eitherQuote?: RegExp | true;
  /** A value needs no quotation marks, and lasts to the end of its line. */
  bareValues?: true;
  /** `{'a': 1}` is `{a: 1}`, `1.0` is `1`, and JSX may hold `{' '}`. */
  isJavaScript?: true;
  ignoresCase?: true;
  indentMatters?: true;
  /** `(a,)` is a tuple, while `(a)` is not. */
  hasTuples?: true;
  /** `empty?` and `save!` are names. */
  markedNames?: true;
  /** `f "a"` and `f {}` are the calls `f("a")` and `f({})`. */
  bareArgument?: true;
  /** A statement may end in a condition, as in `save if valid?`. */
  trailingConditions?: true;
  /** Brackets are the program's structure, and never only group an expression. */
  isLisp?: true;
  /** Where the type of a name may be added: `a: int`, `a int` or `int $a`. */
  types?: 'after colon' | 'after name' | 'before name';
}

const DIALECTS: Array<[files: string, dialect: Dialect]> = [
  ['js jsx mjs cjs ts tsx mts cts vue svelte astro', { eitherQuote: true, isJavaScript: true, types: 'after colon' }],
  ['py pyi bzl', { eitherQuote: true, indentMatters: true, hasTuples: true, types: 'after colon' }],
  ['rs', { hasTuples: true, types: 'after colon' }],
  ['kt kts scala swift zig', { types: 'after colon' }],
  ['go', { types: 'after name' }],
  ['rb rake gemspec Gemfile Rakefile cr', { eitherQuote: /#\{|\\[^'"]/, markedNames: true, trailingConditions: true }],
  ['ex exs', { markedNames: true }],
  ['php', { eitherQuote: /\$|\\[^'"]/, types: 'before name' }],
  ['pl pm ps1 psm1 groovy gradle', { eitherQuote: /[$@]|\\[^'"]/ }],
  ['lua luau', { eitherQuote: true, bareArgument: true }],
  ['dart r css scss less toml json5', { eitherQuote: true }],
  ['sql vb pas f90 f95 f03', { ignoresCase: true }],
  ['yml yaml', { eitherQuote: true, bareValues: true, indentMatters: true }],
  [
    'sh bash zsh mk properties ini cfg conf Makefile Dockerfile justfile Procfile',
    { eitherQuote: /[$`\\]/, bareValues: true },
  ],
  ['hs purs elm fs fsx coffee', { indentMatters: true }],
  ['clj cljs cljc edn lisp el scm rkt', { isLisp: true }],
];

const lookUp = byFileName(DIALECTS);

export const dialectOf = (path: string): Dialect => lookUp(path) ?? {};
