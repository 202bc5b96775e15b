import { claimsToReread } from '../reread/changed-claims.js';
import { describeChanges } from '../reread/describe.js';
import { teamClaims } from '../team-claims.js';
import type { Finding, FindingSource, Subject } from './finding.js';

const FIX = 'Run /agent-team-creator:refresh to have the claim read against the new code.';
const FIX_OF_OWN_WORDS =
  'The wording is yours. If it is still right, confirm it with /agent-team-creator:refresh or `agent-team refresh --accept`.';

function find(subject: Subject): Finding[] {
  const { repo, base } = subject;
  return claimsToReread(repo, teamClaims(subject)).map(({ file, line, text, origin, changes }) => ({
    file,
    line,
    rule: 'reread',
    severity: 'note',
    message: describeChanges(repo, changes).join(' '),
    fix: origin === 'user' ? FIX_OF_OWN_WORDS : FIX,
    claim: text,
    ...(base && { preexisting: changes.every((change) => base.read(change.file.path) === change.file.text) }),
  }));
}

export const reread: FindingSource = {
  rules: { reread: 'The anchors of a claim hold, but the code that it cites has changed since it was last confirmed.' },
  find,
};
