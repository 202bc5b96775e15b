import { Repo } from '../repo/repo.js';
import { recover } from '../store/recover.js';
import { readTeam, type Team } from '../team/read-team.js';
import type { Invocation } from './verb.js';

/** How a verb that writes begins. It settles any write that was cut off, so that its plan starts from whole files. */
export async function openForWriting({ root, options }: Invocation): Promise<{ repo: Repo; team: Team }> {
  if (!options.dryRun) await recover(root);
  const repo = await Repo.open(root);
  return { repo, team: readTeam(repo.root) };
}
