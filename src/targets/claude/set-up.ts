import { isOnDisk, projectAssetFiles } from '../../repo/asset-files.js';
import { realProjectPath } from '../../repo/folder-entries.js';
import { folderOf, inFolder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { type AssetText, assetTextOf } from './discover.js';
import { importsIn, MAX_IMPORT_DEPTH, startsAsImport } from './host-imports.js';

// Where a project's set-up stands, beyond the agents, skills and rules at its top.

const INSTRUCTION_NAMES = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];
/** What stands here is about some other project. */
const FOREIGN =
  /(^|\/)(_*fixtures?_*|test-?data|_?templates?|examples?|samples?|node_modules|vendor|third[-_]party|_?archived?|\{\{[^/]*)\//i;
/** A test's `.claude` folder is its input, though its CLAUDE.md may well be about the tests. */
const TESTS = /(^|\/)(tests?|__tests__|evals?)\//;
/** A skill's own AGENTS.md is a page of that skill. */
const IN_TOOL_FOLDER = /(^|\/)(skills|\.(?!github\/)[^/]+)\/(?!(CLAUDE|AGENTS)\.md$)|(^|\/)skills\//;

export interface Places {
  /** The folders below the top that have a `.claude` folder. */
  packages: string[];
  /** CLAUDE.md and its like, in every folder. */
  instructions: string[];
}

export function setUpPlaces(repo: Repo): Places {
  const packages = new Set<string>();
  // Those at the top count even where git ignores them.
  const atTop = [...INSTRUCTION_NAMES, '.claude/CLAUDE.md', '.claude/AGENTS.md'];
  const instructions = new Set(atTop.filter((file) => isOnDisk(repo.root, file)));
  for (const file of repo.files) {
    const at = file.indexOf('/.claude/');
    if (at !== -1) packages.add(file.slice(0, at));
    const isInstructions = file.endsWith('.md') && INSTRUCTION_NAMES.includes(nameOf(file));
    if (isInstructions && !FOREIGN.test(file) && !IN_TOOL_FOLDER.test(file)) instructions.add(file);
  }
  const isOwn = (folder: string) => ![FOREIGN, TESTS, /(^|\/)(\.|skills\/)/].some((kind) => kind.test(`${folder}/`));
  return { packages: [...packages].filter(isOwn), instructions: [...instructions] };
}

/** The folder that a CLAUDE.md speaks for. */
const baseOf = (file: string): string => folderOf(file.replace(/(^|\/)\.claude\//, '$1'));

/** `depth` counts the imports that lead to the file. */
export type Instructions = AssetText & { base: string; depth: number };
type Importer = { file: string; base: string; body: string; bodyLine: number };

/**
 * The instruction files, and the Markdown that they and the rules import. A file that has two names comes once, under its
 * real one, and not at all if it is among `known`.
 */
export function readInstructions(repo: Repo, rules: Importer[], known: string[]): Instructions[] {
  const found: Instructions[] = [];
  const seen = new Set(known.map((file) => realProjectPath(repo.root, file)));
  const add = (path: string, base: string, depth: number) => {
    const real = realProjectPath(repo.root, path);
    if (real === undefined || seen.has(real) || !/\.md$/i.test(real)) return;
    seen.add(real);
    const asset = projectAssetFiles(repo.root, real).files.find(({ file }) => file === real);
    if (asset) found.push({ ...assetTextOf(asset), base, depth });
  };
  const follow = (importer: Importer, depth: number) => {
    for (const { written, path } of depth < MAX_IMPORT_DEPTH ? importsIn(importer) : [])
      if (path !== undefined && startsAsImport(written)) add(path, importer.base, depth + 1);
  };
  for (const file of repo.once(setUpPlaces).instructions) add(file, baseOf(file), 0);
  for (const rule of rules) follow(rule, 0);
  for (const each of found) follow({ ...each, body: each.text, bodyLine: 1 }, each.depth);
  return found;
}

export const inClaudeFolder = (base: string, name: string): string => inFolder(base, `.claude/${name}`);
