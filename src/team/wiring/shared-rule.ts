import { isDeepStrictEqual } from 'node:util';
import { bodyOf } from '../../markdown/blocks.js';
import { rulePath } from '../../repo/layout.js';
import { byCodeUnit } from '../../repo/paths.js';
import { renderSharedRule } from '../../targets/claude/render/wiring.js';
import { normalised } from '../../text/likeness.js';
import { lineEndOf } from '../../text/lines.js';
import type { Located, LocatedAgent } from '../merge/locate.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import type { Team } from '../read-team.js';
import type { SkillRecord } from '../record.js';
import { teamFiles } from '../team-claims.js';
import type { TeamPlan } from '../team-plan.js';
import { wiredKeysIn } from './agent-keys.js';
import { chooseRule, removeWiringFile } from './wiring-files.js';

// Shared claims reach a conversation through a rule that holds a copy of the skill.

const headOf = (text: string): string => text.slice(0, text.length - bodyOf(text).length);
const hasSameHead = (a: string, b: string): boolean => isDeepStrictEqual(frontMatterOf(a), frontMatterOf(b));
const hasSameBody = (a: string, b: string): boolean => normalised(bodyOf(a)) === normalised(bodyOf(b));

/** The specialists that preload a skill. One agent's exclusion would hide files of another, so exclusions are left out. */
export function sharersOf(skill: string, agents: LocatedAgent[]): Array<{ name: string; scope: string[] }> {
  const sharers = agents.flatMap((agent) => {
    const { name, role, scope } = agent.record;
    if (agent.state !== 'present' || role !== 'specialist' || !wiredKeysIn(agent.text).skills.includes(skill))
      return [];
    const included = scope.filter((pattern) => !pattern.startsWith('!'));
    return { name, scope: included.length > 0 ? included : ['**'] };
  });
  return sharers.sort((a, b) => byCodeUnit(a.name, b.name));
}

/** Plans a shared skill's rule so that it follows the skill and its agents. Gives what stands in the way, if the user's edit does. */
export function planSharedRule(
  plan: TeamPlan,
  team: Team,
  skill: Located<SkillRecord>,
  agents: LocatedAgent[],
): string | undefined {
  if (skill.state === 'unreadable') return undefined;
  const { record } = skill;
  const [rule] = record.wiring ?? [];
  const sharers = sharersOf(record.name, agents);
  if (skill.state === 'deleted' || sharers.length === 0) {
    if (!rule || plan.read(rulePath(rule.name)) === null) return undefined;
    if (!removeWiringFile(plan, rule))
      plan.notes.push(`${rulePath(rule.name)}: It is yours from now on, as you edited it.`);
    plan.saveRecord({ ...record, wiring: undefined });
    return undefined;
  }
  const place = rule ?? chooseRule(plan, team, record.name);
  if (!place) return undefined;
  const path = rulePath(place.name);
  const wanted = renderSharedRule(record.name, bodyOf(skill.text).replaceAll('\r\n', '\n'), sharers);
  const text = plan.read(path);
  if (rule) {
    const generated = rule.lines.join('\n');
    const isCopyBehind = !hasSameBody(generated, wanted);
    // A rule that the user deleted does not return.
    if (typeof text !== 'string' || (!isCopyBehind && hasSameHead(generated, wanted))) return undefined;
    if (isCopyBehind && !hasSameBody(text, generated) && !hasSameBody(text, wanted))
      return `${path} is behind ${skill.file}, and cannot be updated because it was edited. Move your edit to the skill, and take it out of the rule.`;
    const fresh = wanted.replaceAll('\n', lineEndOf(text));
    plan.write(path, headOf(hasSameHead(text, generated) ? fresh : text) + bodyOf(isCopyBehind ? fresh : text));
  } else plan.add({ path, before: null, after: wanted });
  plan.saveRecord({ ...record, wiring: [{ ...place, lines: wanted.split('\n') }] });
  return undefined;
}

/** Plans the rules of the shared skills, for the team as the rest of the plan leaves it. */
export function planSharedRules(plan: TeamPlan, team: Team): void {
  const { agents, skills } = teamFiles(plan, team);
  for (const skill of skills) {
    const obstacle =
      plan.plannedRecord(skill.record.name) === null ? undefined : planSharedRule(plan, team, skill, agents);
    if (obstacle) plan.notes.push(obstacle);
  }
}
