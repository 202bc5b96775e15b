import type { PlannedFiles } from '../../plan/planned-files.js';
import { rulePath } from '../../repo/layout.js';
import { isInertInSkill, renderWiringFile, wiringPath } from '../../targets/claude/render/wiring.js';
import type { AgentContent, WiringPlace } from '../../targets/target.js';
import { today } from '../create/new-agent.js';
import type { LocatedAgent } from '../merge/locate.js';
import { mergeFile } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import { prefixedName } from '../names.js';
import type { Team } from '../read-team.js';
import type { WiringFile } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { wiredKeysIn } from './agent-keys.js';
import { recipeName } from './recipe-name.js';
import { isFreeForSkill } from './skill-names.js';

// The files that go with one agent: its rule, and a skill for each of its recipes. They hold no claim.

const FEWEST_STEPS = 2;

/** The place for the rule of an agent or a shared skill. Undefined when the user's own rules have taken both of its names. */
export function chooseRule(files: PlannedFiles, team: Team, name: string): WiringPlace | undefined {
  const isFree = (path: string) =>
    files.read(path) === null && !team.assets.rules.some(({ file }) => file.toLowerCase() === path);
  const free = [name, `${name}-notes`].find((each) => isFree(rulePath(each)));
  return free === undefined ? undefined : { kind: 'rule', name: free };
}

/** The recipe skills that a new specialist earns. One whose names are taken is left out. `taken` gains the chosen names. */
export function chooseRecipes(files: PlannedFiles, team: Team, { name, sections }: AgentContent, taken: Set<string>) {
  const places: WiringPlace[] = [];
  for (const section of sections) {
    const { title, ordered, claims } = section;
    const wanted = ordered && claims.length >= FEWEST_STEPS && isInertInSkill(title) && recipeName(section);
    const names = wanted ? [wanted, prefixedName(name, wanted)] : [];
    const free = names.find((each) => !taken.has(each) && isFreeForSkill(files, team, each));
    if (free === undefined) continue;
    taken.add(free);
    places.push({ kind: 'recipe', name: free, title });
  }
  return places;
}

/** Without `paths` of its own, an agent that a rule imports is loaded into every conversation. */
export const hasPaths = (text: string): boolean => wiredKeysIn(text).paths.length > 0;

/** What a wiring file should say now, or undefined when it has no purpose any more. */
function wantedText(place: WiringPlace, agent: LocatedAgent): string | undefined {
  if (agent.state !== 'present' || agent.record.role !== 'specialist') return undefined;
  const { record, file, text, claims } = agent;
  const steps = record.sections.find(({ title }) => title === place.title)?.claims ?? [];
  const hasSteps = claims.some(({ claim, state }) => state !== 'deleted' && steps.some(({ id }) => id === claim.id));
  if (place.kind === 'rule' ? !hasPaths(text) : !hasSteps || !isInertInSkill(place.title ?? '')) return undefined;
  const { name } = frontMatterOf(text);
  return renderWiringFile(place, {
    name: typeof name === 'string' ? name : record.name,
    file,
    scope: record.scope,
    generatedAt: today(),
  });
}

/** Plans the rule of a specialist that has never had one. */
export function addMissingRule(plan: TeamPlan, team: Team, agent: LocatedAgent): WiringFile[] {
  const { name, wiring = [] } = agent.record;
  const place = wiring.some(({ kind }) => kind === 'rule') ? undefined : chooseRule(plan, team, name);
  const text = place && wantedText(place, agent);
  if (!place || text === undefined) return [];
  plan.add({ path: wiringPath(place), before: null, after: text });
  return [{ ...place, lines: text.split('\n') }];
}

export function whyPointless({ kind }: WiringPlace, { record, state }: LocatedAgent): string {
  if (state !== 'present') return `The agent ${record.name} is gone`;
  if (record.role !== 'specialist') return `${record.name} is no longer a specialist`;
  return kind === 'rule'
    ? `${record.name} has no \`paths\`, and would be loaded into every conversation`
    : `Its recipe in ${record.name} is gone`;
}

/** Plans taking a wiring file out. False when it stays, as the user has made it theirs. */
export function removeWiringFile(files: PlannedFiles, wiringFile: WiringFile): boolean {
  const path = wiringPath(wiringFile);
  if (files.holds(path, wiringFile.lines)) files.write(path, null);
  return files.read(path) === null;
}

const withoutDate = (text: string): string => text.replace(/^generated_at: .*$/m, '');

/** Plans an agent's wiring files so that they follow its name, file, scope and recipes. Gives them as its record should now hold them. */
export function followAgent(files: PlannedFiles, agent: LocatedAgent): { wiringFiles: WiringFile[]; notes: string[] } {
  const notes: string[] = [];
  const wiringFiles = (agent.record.wiring ?? []).flatMap((wiringFile) => {
    const path = wiringPath(wiringFile);
    const text = files.read(path);
    // A deleted file keeps its entry in the record, so that it is not created again.
    if (typeof text !== 'string' || agent.state === 'unreadable') return [wiringFile];
    const wanted = wantedText(wiringFile, agent);
    if (wanted === undefined) {
      const fate = removeWiringFile(files, wiringFile) ? 'it is deleted' : 'it is yours from now on, as you edited it';
      notes.push(`${path}: ${whyPointless(wiringFile, agent)}, so ${fate}.`);
      return [];
    }
    // Nearly always nothing has changed, and `check` need not pay for a merge.
    if (withoutDate(wanted) === withoutDate(wiringFile.lines.join('\n'))) return [wiringFile];
    const parts = partsOf({ sections: [], lines: wanted.split('\n') });
    const tracked = { sections: [], lines: wiringFile.lines };
    const merged = mergeFile(tracked, { frontMatter: frontMatterOf(wanted), parts }, text, today());
    files.write(path, merged.text);
    notes.push(...merged.conflicts.map((conflict) => `${path}: ${conflict}`));
    return [{ ...wiringFile, lines: merged.lines }];
  });
  return { wiringFiles, notes };
}
