import { messageOf } from '../errors.js';
import { loadHistory } from '../repo/history.js';
import { byCodeUnit } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { commandFacts, findCommands } from './commands/index.js';
import { findPackages, findStack, projectName } from './ecosystems/index.js';
import type { Scan } from './facts.js';
import { findLanguages } from './languages.js';
import { generatedFiles } from './miners/generated.js';
import { mine } from './miners/index.js';

function listSkipped(repo: Repo): Scan['skipped'] {
  // A sparse checkout leaves out thousands of files for one reason, which is worth one line.
  const sparse = [...repo.unseenPaths].filter(([, reason]) => reason.includes('sparse'));
  const skipped = new Map([...repo.unseenPaths, ...repo.skipped]);
  for (const [path] of sparse.slice(1)) skipped.delete(path);
  const [first] = sparse;
  if (first && sparse.length > 1) skipped.set(first[0], `${first[1]}, with ${sparse.length - 1} more`);
  return [...skipped].sort(([a], [b]) => byCodeUnit(a, b)).map(([path, reason]) => ({ path, reason }));
}

/** All that is known of a project without a model. A part that fails is left empty and named in `skipped`. */
export async function scanProject(repo: Repo, onProgress?: (part: string) => void): Promise<Scan> {
  const giveUp = (part: string, error: unknown) => repo.skip(part, `that part of the scan failed: ${messageOf(error)}`);
  function attempt<T>(part: string, find: (repo: Repo) => T, fallback: T): T {
    onProgress?.(part);
    try {
      return find(repo);
    } catch (error) {
      return giveUp(part, error) ?? fallback;
    }
  }

  // Started first, so that git works while the manifests are parsed.
  const loading = loadHistory(repo).catch((error) => giveUp('git history', error));
  const packages = attempt('packages', findPackages, []);
  const name = attempt('project name', projectName, 'project');
  const stack = attempt('stack', findStack, []);
  const commands = attempt('commands', findCommands, []);
  const factsOnCommands = attempt('facts on commands', commandFacts, []);
  const generated = attempt('generated code', generatedFiles, new Set<string>());
  const languages = attempt('languages', () => findLanguages(repo, generated), []);
  onProgress?.('git history');
  const history = (await loading) ?? { commits: [], complete: false };
  onProgress?.('patterns');
  const mined = mine(repo, history);
  return {
    name,
    files: repo.files.length,
    languages,
    stack,
    packages,
    commands,
    ...mined,
    facts: [...mined.facts, ...factsOnCommands],
    skipped: listSkipped(repo),
  };
}
