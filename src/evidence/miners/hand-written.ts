import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from './generated.js';
import { minedFiles } from './mined-files.js';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kt|scala|cs|fs|razor|rb|php|exs?|erl|[ch](pp|xx)?|cc|hh|mm?|swift|dart|lua|zig|clj|hs|ml|sql|proto|tf)$/;

const listCode = (repo: Repo) => minedFiles(repo).filter((path) => CODE.test(path) && !generatedFiles(repo).has(path));

/** The hand-written code, tests included. */
export const codeFiles = (repo: Repo): readonly string[] => repo.once(listCode);
