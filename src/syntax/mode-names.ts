import { byFileName } from './syntax.js';

/** The files that each of CodeMirror's tokenizers reads. The names stand apart so that asking about a file loads none of them. */
const FILES = {
  clojure: 'clj cljs cljc edn',
  cmake: 'cmake CMakeLists.txt',
  coffeeScript: 'coffee',
  commonLisp: 'lisp el',
  crystal: 'cr',
  d: 'd',
  elm: 'elm',
  erlang: 'erl hrl',
  fortran: 'f90 f95 f03',
  fSharp: 'fs fsi fsx',
  haskell: 'hs purs',
  haxe: 'hx',
  julia: 'jl',
  lua: 'lua luau rockspec',
  oCaml: 'ml mli',
  pascal: 'pas',
  perl: 'pl pm',
  powerShell: 'ps1 psm1 psd1',
  r: 'r',
  scheme: 'scm rkt',
  tcl: 'tcl',
  vb: 'vb',
  verilog: 'sv svh',
  vhdl: 'vhd vhdl',
};

export type ModeName = keyof typeof FILES;

export const modeNameOf = byFileName(Object.entries(FILES).map(([name, files]) => [files, name as ModeName]));
