import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { Candidate } from './candidates.js';
import { checkCommand } from './check.js';
import { spellEnv } from './shell.js';

export { code, listed };

export const where = (cwd: string): string => (cwd === '.' ? '' : ` in ${code(`${cwd}/`)}`);

export const shown = ({ env, run }: Candidate): string =>
  code(run.replace(/^(.* && )?/, (before) => before + spellEnv(env)));

/** The command itself where that can be decided; else the file that spells it out. */
export function commandAnchors(repo: Repo, { run, cwd, sightings }: Candidate): MinedAnchor[] {
  if (checkCommand(repo, run, cwd).status === 'holds') return [{ command: run, cwd }];
  const quoting = sightings.find(({ file }) => run.includes(' ') && repo.read(file)?.includes(run));
  return [quoting ? { path: quoting.file, quote: run } : { path: sightings[0].file }];
}
