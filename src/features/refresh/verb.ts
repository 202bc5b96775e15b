import { Repo } from '../../repo/repo.js';
import { recover } from '../../store/recover.js';
import { nameMeant } from '../../team/name-meant.js';
import { readTeam } from '../../team/read-team.js';
import { planRepairs } from '../../team/repair/repair-team.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import type { Verb } from '../../terminal/verb.js';
import { whatIsLeft } from '../../terminal/what-is-left.js';

const refresh: Verb = async (invocation) => {
  const { root, args, options } = invocation;
  if (!options.dryRun) await recover(root);
  const repo = await Repo.open(root);
  const team = readTeam(repo.root);
  const only = args[0] === undefined ? undefined : nameMeant(team, args[0]);
  const plan = await planRepairs(repo, team, { only, accept: options.accept === true });
  const { written, text } = await writeWithConsent(invocation, plan.changes, 'refresh', plan.notes);
  const { findings, paragraphs, failed } = whatIsLeft(repo, invocation, plan, only);
  const idle =
    findings.length > 0
      ? 'Nothing here can be repaired without you or a model.'
      : team.records.length > 0
        ? 'Nothing is stale.'
        : 'There is no team to refresh; generate one first.';
  return {
    json: { written, findings, notes: plan.notes },
    text: [plan.changes.length > 0 ? text : idle, ...paragraphs].filter(Boolean).join('\n\n'),
    failed,
  };
};

export default refresh;
