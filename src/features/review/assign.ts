import type { Repo } from '../../repo/repo.js';
import { isEverywhere, routeFiles } from '../../team/route/by-files.js';
import type { Member } from '../../team/route/members.js';

const MAX_REVIEWERS = 6;

/** Who reads which files. `unread` are those that no agent takes. */
export function assignFiles(repo: Repo, members: readonly Member[], files: string[]) {
  const scoped = routeFiles(repo, members, files);
  const isGeneral = (member: Member) => member.scope.length === 0 || isEverywhere(member);
  const spansAreas = scoped.filter(({ member }) => member.role === 'specialist').length > 1;
  const general = members
    .filter(
      (member) => isGeneral(member) && (member.role === 'reviewer' || (member.role === 'architect' && spansAreas)),
    )
    .map((member) => ({ member, files }));
  const isReviewer = ({ member }: { member: Member }) => Number(member.role === 'reviewer');
  const assignments = [...scoped, ...general].sort((a, b) => isReviewer(b) - isReviewer(a)).slice(0, MAX_REVIEWERS);
  const taken = new Set(assignments.flatMap((assignment) => assignment.files));
  return { assignments, unread: files.filter((file) => !taken.has(file)) };
}
