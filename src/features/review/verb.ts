import { Repo } from '../../repo/repo.js';
import { workingDiff } from '../../repo/working-diff.js';
import { scanProject } from '../../scan/scan.js';
import type { Verb } from '../../terminal/verb.js';
import { omissionsIn } from './changes.js';
import { describeOmissions } from './report.js';

const review: Verb = async ({ root, args }) => {
  const repo = await Repo.open(root);
  const diff = workingDiff(repo, args[0]);
  const omissions = diff.changes.length > 0 ? await omissionsIn(repo, await scanProject(repo), diff) : [];
  const verdict =
    diff.changes.length === 0
      ? `Nothing differs from ${diff.base}.`
      : `Nothing seems left out of the change against ${diff.base}. In Claude Code, /agent-team-creator:review also reads it.`;
  return {
    json: {
      base: diff.base,
      files: diff.changes.map(({ path }) => path),
      findings: omissions.map((omission) => ({ ...omission, severity: 'warning' })),
    },
    text: describeOmissions(omissions).join('\n') || verdict,
  };
};

export default review;
