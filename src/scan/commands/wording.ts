import type { Repo } from '../../repo/repo.js';
import { code } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { CommandCandidate } from './candidates.js';
import { checkCommand } from './check.js';
import { envPrefix } from './shell.js';

export const folderText = (folder: string): string => (folder === '.' ? 'the project root' : code(`${folder}/`));

export const inFolderText = (cwd: string): string => (cwd === '.' ? '' : ` in ${code(`${cwd}/`)}`);

export const commandText = ({ env, run }: CommandCandidate): string =>
  code(run.replace(/^(.* && )?/, (before) => before + envPrefix(env)));

/** Anchors a command by itself where that can be checked, and otherwise by the file that shows it. */
export function commandAnchors(repo: Repo, { run, cwd, snippets }: CommandCandidate): MinedAnchor[] {
  if (checkCommand(repo, run, cwd).status === 'holds') return [{ command: run, cwd }];
  const quoting = snippets.find(({ file }) => run.includes(' ') && repo.read(file)?.includes(run));
  return [quoting ? { path: quoting.file, quote: run } : { path: snippets[0].file }];
}
