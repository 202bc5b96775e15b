import { extname } from 'node:path/posix';
import type { Repo } from '../../repo/repo.js';
import { languageOfFile } from '../language-names.js';
import { generatedFiles, isGeneratedFile } from './generated.js';
import { isMined, minedFiles } from './mined-files.js';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kt|scala|cs|fs|razor|rb|php|exs?|erl|[ch](pp|xx)?|cc|hh|mm?|swift|dart|lua|zig|clj|hs|ml|sql|proto|tf)$/;

/** Languages that build or start a program, and are no part of it. */
const GLUE =
  /^(Shell|Batchfile|PowerShell|Makefile|CMake|Dockerfile|Starlark|Nix|M4|Meson|Just|NSIS|Inno Setup|Gherkin|HCL|Awk)$/;

/** The pattern has the usual endings, and the markup and schemas that count as code. Linguist knows the other languages. */
function isCode(path: string): boolean {
  if (CODE.test(path)) return true;
  const language = languageOfFile(path);
  return language?.type === 'programming' && !GLUE.test(language.name) && language.extensions?.[0] === extname(path);
}

/** Whether one file is hand-written code, for a caller that need not list it all. */
export const isCodeFile = (repo: Repo, path: string): boolean =>
  isCode(path) && isMined(path) && !isGeneratedFile(repo, path);

const listCode = (repo: Repo) => minedFiles(repo).filter((path) => isCode(path) && !generatedFiles(repo).has(path));

/** The hand-written code, tests included. */
export const codeFiles = (repo: Repo): readonly string[] => repo.once(listCode);
