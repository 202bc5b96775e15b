import type { PlannedFiles } from '../../plan/planned-files.js';
import { rulePath } from '../../repo/layout.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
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
import { recipeName } from './recipe-name.js';
import { isFreeForSkill } from './skill-names.js';

// The files that go with one agent: its rule, and a skill for each of its recipes. They hold no claim.

const FEWEST_STEPS = 2;
/** An agent for most of the project is found by its description, and its rule would load in nearly every conversation. */
const LARGEST_RULED_SHARE = 0.8;

/** The rule and the recipe skills that a new agent earns. One whose place is taken is left out. `taken` gains the skills' names. */
export function chooseWiringFiles(
  files: PlannedFiles,
  repo: Repo,
  team: Team,
  agent: AgentContent,
  taken: Set<string>,
) {
  const { name, role, scope, sections } = agent;
  if (role !== 'specialist') return [];
  const share = repo.files.filter(pathMatcher(scope)).length / repo.files.length;
  const isRuleFree =
    files.read(rulePath(name)) === null && !team.assets.rules.some(({ file }) => file.toLowerCase() === rulePath(name));
  const places: WiringPlace[] = isRuleFree && share > 0 && share <= LARGEST_RULED_SHARE ? [{ kind: 'rule', name }] : [];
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

/** What a wiring file should say now, or undefined when it has no purpose any more. */
function wantedText(wiringFile: WiringFile, agent: LocatedAgent): string | undefined {
  if (agent.state !== 'present' || agent.record.role !== 'specialist') return undefined;
  const { record, file, text } = agent;
  const steps = record.sections.find(({ title }) => title === wiringFile.title)?.claims ?? [];
  const hasSteps = agent.claims.some(({ claim, state }) => state !== 'deleted' && steps.includes(claim));
  const hasPaths = record.scope.some((pattern) => !pattern.startsWith('!')) && !record.scope.includes('**');
  if (wiringFile.kind === 'rule' ? !hasPaths : !hasSteps || !isInertInSkill(wiringFile.title ?? '')) return undefined;
  const { name } = frontMatterOf(text);
  const written = {
    name: typeof name === 'string' ? name : record.name,
    file,
    scope: record.scope,
    generatedAt: today(),
  };
  return renderWiringFile(wiringFile, written);
}

/** Plans taking a wiring file out. False when it stays, as the user has made it theirs. */
export function removeWiringFile(files: PlannedFiles, wiringFile: WiringFile): boolean {
  const path = wiringPath(wiringFile);
  if (files.holds(path, wiringFile.lines)) files.write(path, null);
  return files.read(path) === null;
}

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
      notes.push(`${path}: What it led to in ${agent.record.name} is gone, so ${fate}.`);
      return [];
    }
    const parts = partsOf({ sections: [], lines: wanted.split('\n') });
    const tracked = { sections: [], lines: wiringFile.lines };
    const merged = mergeFile(tracked, { frontMatter: frontMatterOf(wanted), parts }, text, today());
    files.write(path, merged.text);
    notes.push(...merged.conflicts.map((conflict) => `${path}: ${conflict}`));
    return [{ ...wiringFile, lines: merged.lines }];
  });
  return { wiringFiles, notes };
}
