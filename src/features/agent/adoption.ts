import { type Claim, claimsOf } from '../../claims/claim.js';
import { GENERATOR } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { ROLES } from '../../targets/claude/render/roles.js';
import { today } from '../../team/create/new-agent.js';
import { settleScope } from '../../team/create/scope.js';
import { NAME } from '../../team/names.js';
import { type AgentRecord, FORMAT_VERSION } from '../../team/record.js';
import type { Member } from '../../team/route/members.js';
import { withoutBom } from '../../text/lines.js';
import { statementsOf } from './statements.js';

export const isReadOnly = ({ agent }: Member): boolean =>
  agent.tools?.every((tool) => ROLES.reviewer.tools.includes(tool)) ?? false;

export function whyNotAdoptable({ name, agent }: Member): string | undefined {
  const maker = agent.frontMatter.generated_by;
  if (maker !== undefined && maker !== GENERATOR) return 'another tool generates it, and would write over each repair';
  return NAME.test(name) ? undefined : 'a record needs a name of lower-case letters, digits and hyphens';
}

/** A record for a file that stays its author's. It tracks those of `claims`, and of an earlier record's, that stand in `text`. */
export function adoptionRecord(
  repo: Repo,
  member: Member,
  text: string,
  claims: Claim[],
  earlier?: AgentRecord,
): AgentRecord {
  const known = [...claims, ...claimsOf(earlier?.sections ?? [])];
  const sections: AgentRecord['sections'] = [];
  for (const statement of statementsOf(text)) {
    const claim = known.find((each) => each.text === statement.text);
    if (!claim || claimsOf(sections).some(({ id }) => id === claim.id)) continue;
    if (sections.at(-1)?.title !== statement.under)
      sections.push({ title: statement.under, ordered: false, claims: [] });
    sections.at(-1)?.claims.push(claim);
  }
  const { name, description, domains } = member;
  return {
    formatVersion: FORMAT_VERSION,
    kind: 'agent',
    adopted: true,
    name,
    description,
    // The guard holds a reviewer to reading, which must not take away a tool that its author gave it.
    role: isReadOnly(member) ? member.role : 'specialist',
    domains,
    scope: settleScope(repo, member.scope).scope,
    model: String(member.agent.frontMatter.model ?? 'inherit'),
    generatedAt: today(),
    tombstones: [],
    ...earlier,
    sections,
    lines: withoutBom(text).split(/\r?\n/),
  };
}
