import { CannotRun } from '../../errors.js';
import { Repo } from '../../repo/repo.js';
import { readTeam } from '../../team/read-team.js';
import { routeFiles } from '../../team/route/by-files.js';
import { routeText } from '../../team/route/by-text.js';
import { membersOf } from '../../team/route/members.js';
import { projectPath } from '../../terminal/project-path.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';

const route: Verb = async ({ root, args, options }) => {
  const text = args.join(' ').trim();
  if (text === '')
    throw new CannotRun('There is nothing to route.', 'Give a task in plain words, or --files and some paths.');
  const repo = await Repo.open(root);
  const members = membersOf(repo, readTeam(root));
  const paths = options.files ? args.map((given) => projectPath(repo, given)) : undefined;
  const matches = paths ? routeFiles(repo, members, paths) : await routeText(repo, members, text);
  const agents = matches.map(({ member, reason }) => ({ name: member.name, reason }));
  const lines = agents.map(({ name, reason }) => printable(`${name}: ${reason}`));
  return { json: { agents }, text: lines.join('\n') || 'No agent fits, so work alone.' };
};

export default route;
