import type { Repo } from '../../repo/repo.js';
import type { Anchor } from '../anchor.js';
import type { Candidate } from './candidates.js';
import { checkCommand } from './check.js';
import { spellEnv } from './shell.js';

export const code = (text: string): string => `\`${text}\``;

export const listed = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');

export const where = (cwd: string): string => (cwd === '.' ? '' : ` in ${code(`${cwd}/`)}`);

export const shown = ({ env, run }: Candidate): string => code(spellEnv(env) + run);

/** The command itself where that can be decided; else the file that spells it out. */
export function commandAnchors(repo: Repo, { run, cwd, sightings }: Candidate): Anchor[] {
  if (checkCommand(repo, run, cwd).status === 'holds') return [{ command: run, cwd }];
  const quoting = sightings.find(({ file }) => run.includes(' ') && repo.read(file)?.includes(run));
  return [quoting ? { path: quoting.file, quote: run } : { path: sightings[0].file }];
}
