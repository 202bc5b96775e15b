import type { Repo } from '../../repo/repo.js';
import { generatedFiles, isGeneratedFile } from './generated.js';
import { isMined, minedFiles } from './mined-files.js';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kt|scala|cs|fs|razor|rb|php|exs?|erl|[ch](pp|xx)?|cc|hh|mm?|swift|dart|lua|zig|clj|hs|ml|sql|proto|tf)$/;

/** Whether one file is hand-written code, for a caller that need not list it all. */
export const isCodeFile = (repo: Repo, path: string): boolean =>
  CODE.test(path) && isMined(path) && !isGeneratedFile(repo, path);

const listCode = (repo: Repo) => minedFiles(repo).filter((path) => CODE.test(path) && !generatedFiles(repo).has(path));

/** The hand-written code, tests included. */
export const codeFiles = (repo: Repo): readonly string[] => repo.once(listCode);
