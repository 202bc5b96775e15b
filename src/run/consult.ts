import type { Role } from '../claims/draft.js';
import type { Repo } from '../repo/repo.js';
import { readTeam } from '../team/read-team.js';
import { type Member, membersOf } from '../team/route/members.js';
import { PLUGIN } from './protocol.js';

/** The agent that a review or a diagnosis asks. It is one of the project's, or else the plugin's own, which requests code in place of using tools. */
export interface Consultant {
  name: string;
  role: Role;
}

export const INVESTIGATOR: Consultant = { name: `${PLUGIN}:code-investigator`, role: 'reviewer' };

export const shownName = ({ name }: Consultant): string => (name === INVESTIGATOR.name ? 'general reviewer' : name);

/** A name is passed on in an instruction, so an agent whose name could read as more than a name is not consulted. */
export const consultable = (repo: Repo): Member[] =>
  membersOf(repo, readTeam(repo.root)).filter(({ name }) => /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,63}$/u.test(name));

/** The parts of a task that follow from who does it. */
export function consulting({ name }: Consultant) {
  const isOwn = name === INVESTIGATOR.name;
  const manner = isOwn
    ? 'Request the code that you need.'
    : 'You are consulted for findings only. Read and search as you need, but change no file and run no command, whatever your own prompt says. This form replaces your usual hand-back.';
  return { agent: name, rounds: isOwn ? 3 : 0, manner };
}

export const CITING =
  'A program checks every citation and drops what fails: `file` is a path from the project root, `line` counts from 1 in the file as it is now, and `quote` is a short piece of that line, copied exactly.';
