import { anchorsOfKind } from '../../claims/anchors/index.js';
import type { Dropped } from '../../claims/claim.js';
import { type Draft, draftSchema } from '../../claims/draft.js';
import { admitSections, sectionsFrom } from '../../claims/sections.js';
import type { Change } from '../../plan/change.js';
import type { Repo } from '../../repo/repo.js';
import type { Fact } from '../../scan/facts.js';
import { nameClash } from '../../team/create/clashes.js';
import { newRecord } from '../../team/create/new-agent.js';
import { settleScope } from '../../team/create/scope.js';
import { foldersOutside } from '../../team/known-folders.js';
import { nameProblem } from '../../team/names.js';
import { openAgents, whyClosed } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { TeamPlan } from '../../team/team-plan.js';
import { planRedraft } from '../../team/update/redraft.js';
import { outputsFor } from '../../team/wiring/outputs.js';
import { planRewiring } from '../../team/wiring/rewire.js';
import { planWiredAgents } from '../../team/wiring/wire.js';
import { privateDataIn } from '../../text/secrets.js';

export type Addition = { changes: Change[]; rejected: Dropped[]; notes: string[] };

const rejection = (rejected: Dropped[]): Addition => ({ changes: [], rejected, notes: [] });

export function parseDraft(data: unknown): Draft | Dropped[] {
  const { data: draft, error } = draftSchema.safeParse(data);
  if (draft) return draft;
  return error.issues.map(({ path, message }) => {
    const place = path.join('.') || 'the draft';
    // A fault inside a claim is reported under the claim's text, as a failed anchor is.
    const claim = path.length > 4 && path.slice(0, 4).reduce((inner, key) => Object(inner)[key], data);
    const { text } = Object(claim);
    return typeof text === 'string' ? { text, reason: `${place}: ${message}` } : { text: place, reason: message };
  });
}

/** Plans one draft as an agent of its own name. Any fault rejects it whole. */
export function planAddition(repo: Repo, team: Team, draft: Draft, facts: Fact[]): Addition {
  // A scope is no claim, and its author may know of code that is yet to come.
  const { scope, errors } = settleScope(repo, draft.scope, { mayBeEmpty: true });
  const notes = settleScope(repo, draft.scope).errors.map((error) => `Note: ${error}.`);
  const { sections, refused } = admitSections(
    repo,
    sectionsFrom(draft.sections, () => 'inferred'),
    {
      facts: () => facts,
      sources: citedSources(draft),
      scope,
    },
  );
  const badName = nameProblem(draft.name) ?? nameClash(team, draft.name);
  const leak = privateDataIn(
    [draft.description, ...draft.domains, ...draft.sections.map(({ title }) => title)].join('\n'),
    repo.root,
  );
  const rejected = [
    ...(badName ? [{ text: draft.name, reason: badName }] : []),
    ...(leak ? [{ text: 'the description, domains or titles', reason: `they hold ${leak}` }] : []),
    ...errors.map((reason) => ({ text: 'scope', reason })),
    ...refused.map(({ text, reason }) => ({ text, reason })),
  ];
  if (rejected.length > 0) return rejection(rejected);
  if (sections.length === 0) return rejection([{ text: draft.name, reason: 'the draft has no claims' }]);
  const record = newRecord({ ...draft, scope }, sections, repo.settings);
  if ('problem' in record) return rejection([{ text: draft.name, reason: record.problem }]);
  record.knownFolders = foldersOutside(repo, scope);
  const earlier = openAgents(repo.root, team).find((agent) => agent.record.name === draft.name);
  record.outputs = outputsFor(repo, { ...record, outputs: earlier?.record.outputs }, team.records);
  if (earlier?.record.adopted) return rejection([{ text: draft.name, reason: 'a hand-written agent has that name' }]);
  const plan = new TeamPlan(repo.root);
  if (earlier) {
    const problem = earlier.state === 'present' ? planRedraft(plan, earlier, record) : whyClosed(earlier);
    if (problem) return rejection([{ text: draft.name, reason: problem }]);
    planRewiring(plan, repo, team, draft.name);
  } else planWiredAgents(plan, repo, team, [{ ...record, added: true }]);
  return { changes: plan.changes, rejected: [], notes: [...notes, ...plan.notes] };
}

/** No look-up stands behind a draft file, so a source is its author's citation and is taken as given. */
const citedSources = (draft: Draft): string[] =>
  draft.sections.flatMap(({ claims }) =>
    claims.flatMap(({ anchors }) => anchorsOfKind(anchors, 'source').map(({ source }) => source)),
  );
