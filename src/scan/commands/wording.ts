import type { Repo } from '../../repo/repo.js';
import { code } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { CommandCandidate } from './candidates.js';
import { checkCommand } from './check.js';
import { envPrefix } from './shell.js';

export const inFolderText = (cwd: string): string => (cwd === '.' ? '' : ` in ${code(`${cwd}/`)}`);

export const commandText = ({ env, run }: CommandCandidate): string =>
  code(run.replace(/^(.* && )?/, (before) => before + envPrefix(env)));

/** The command itself where that can be decided; else the file that spells it out. */
export function commandAnchors(repo: Repo, { run, cwd, snippets }: CommandCandidate): MinedAnchor[] {
  if (checkCommand(repo, run, cwd).status === 'holds') return [{ command: run, cwd }];
  const quoting = snippets.find(({ file }) => run.includes(' ') && repo.read(file)?.includes(run));
  return [quoting ? { path: quoting.file, quote: run } : { path: snippets[0].file }];
}
