import type { Section } from '../../claims/claim.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { RULES_FOLDER } from '../../repo/layout.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { isInertInSkill, renderRecipeSkill, renderRule } from '../../targets/claude/render/wiring.js';
import { asciiSlug } from '../../text/slug.js';
import { today } from '../create/new-agent.js';
import { type LocatedAgent, locateClaims } from '../merge/locate.js';
import { mergeFile } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import { NAME, prefixedName } from '../names.js';
import type { Team } from '../read-team.js';
import { type AgentRecord, agentPath, type Entrance } from '../record.js';
import { isFreeForSkill, skillPath } from './skill-names.js';

// An entrance is a file that leads work to one agent: its rule, or a skill for one of its recipes. It holds no claim.

const FEWEST_STEPS = 2;
/** An agent for most of the project is found by its description, and its rule would load in nearly every conversation. */
const LARGEST_RULED_SHARE = 0.8;
const MAX_SKILL_NAME_CHARACTERS = 32;
const VERBS: Record<string, string> = { adding: 'add', new: 'add', creating: 'create', changing: 'change' };

export const entrancePath = ({ kind, name }: Pick<Entrance, 'kind' | 'name'>): string =>
  kind === 'rule' ? `${RULES_FOLDER}/${name}.md` : skillPath(name);

/** The drafter's name for a recipe, or else one from a title such as "Adding an RPC". Other ordered lists are no kind of change. */
export function recipeName({ skill, title }: Pick<Section, 'skill' | 'title'>): string | undefined {
  const given = skill?.replace(/^\//, '') ?? '';
  if (NAME.test(given) && given.includes('-') && given.length <= MAX_SKILL_NAME_CHARACTERS) return given;
  const words = asciiSlug(title.replace(/[(:].*/, ''), 200)
    .replace(/^(how-)?to-/, '')
    .split('-');
  const [first = '', ...rest] = words.at(-1) === 'change' ? ['change', ...words.slice(0, -1)] : words;
  const verb = Object.hasOwn(VERBS, first) ? VERBS[first] : Object.values(VERBS).find((each) => each === first);
  const [subject = ''] = rest
    .filter((word) => !/^(an?|the|new)$/.test(word))
    .join('-')
    .replace(/^or-[a-z]+-/, '')
    .split(/-(?:or|and|to|in|for|with)-/);
  const name = `${verb}-${subject}`;
  return verb && subject && name.length <= MAX_SKILL_NAME_CHARACTERS ? name : undefined;
}

/** Plans the entrances that a new agent earns. One whose place is taken is left out. */
export function createEntrances(files: PlannedFiles, repo: Repo, team: Team, record: AgentRecord): Entrance[] {
  const { name, role, scope, sections } = record;
  if (role !== 'specialist') return [];
  const create = (place: Omit<Entrance, 'lines'>): Entrance => {
    const text = render(place, record, { name, file: agentPath(name) });
    files.write(entrancePath(place), text);
    return { ...place, lines: text.split('\n') };
  };
  const share = repo.files.filter(pathMatcher(scope)).length / repo.files.length;
  const rule = { kind: 'rule', name } as const;
  const isRuleFree =
    files.read(entrancePath(rule)) === null &&
    !team.assets.rules.some(({ file }) => file.toLowerCase() === entrancePath(rule));
  const rules = isRuleFree && share > 0 && share <= LARGEST_RULED_SHARE ? [create(rule)] : [];
  const recipes = sections.flatMap((section) => {
    const { title, ordered, claims } = section;
    const wanted = ordered && claims.length >= FEWEST_STEPS && isInertInSkill(title) && recipeName(section);
    const free = wanted && [wanted, prefixedName(name, wanted)].find((each) => isFreeForSkill(files, team, each));
    return free ? [create({ kind: 'recipe', name: free, title })] : [];
  });
  return [...rules, ...recipes];
}

function render(entrance: Omit<Entrance, 'lines'>, { scope }: AgentRecord, agent: { name: string; file: string }) {
  return entrance.kind === 'rule'
    ? renderRule(agent.name, agent.file, scope, today())
    : renderRecipeSkill(entrance.name, agent.name, entrance.title ?? '', today());
}

/** What an entrance should say now, or undefined when it leads nowhere any more. */
function wantedText(entrance: Entrance, agent: LocatedAgent): string | undefined {
  if (agent.state !== 'present' || agent.record.role !== 'specialist') return undefined;
  const { record, file, text } = agent;
  const steps = record.sections.find(({ title }) => title === entrance.title)?.claims ?? [];
  const hasSteps = locateClaims(record, text).some(({ claim, state }) => state !== 'deleted' && steps.includes(claim));
  const hasPaths = record.scope.some((pattern) => !pattern.startsWith('!')) && !record.scope.includes('**');
  if (entrance.kind === 'rule' ? !hasPaths : !hasSteps || !isInertInSkill(entrance.title ?? '')) return undefined;
  const { name } = frontMatterOf(text);
  return render(entrance, record, { name: typeof name === 'string' ? name : record.name, file });
}

/** Plans taking an entrance out. False when it stays, as the user has made it theirs. */
export function removeEntrance(files: PlannedFiles, entrance: Entrance): boolean {
  const path = entrancePath(entrance);
  if (files.holds(path, entrance.lines)) files.write(path, null);
  return files.read(path) === null;
}

/** Plans an agent's entrances following its name, file, scope and recipes. Gives them as its record should now hold them. */
export function followAgent(files: PlannedFiles, agent: LocatedAgent): { entrances: Entrance[]; notes: string[] } {
  const notes: string[] = [];
  const entrances = (agent.record.wiring ?? []).flatMap((entrance) => {
    const path = entrancePath(entrance);
    const text = files.read(path);
    // The entry of a deleted file stays as its tombstone.
    if (typeof text !== 'string' || agent.state === 'unreadable') return [entrance];
    const wanted = wantedText(entrance, agent);
    if (wanted === undefined) {
      const fate = removeEntrance(files, entrance) ? 'it is deleted' : 'it is yours from now on, as you edited it';
      notes.push(`${path}: What it led to in ${agent.record.name} is gone, so ${fate}.`);
      return [];
    }
    const parts = partsOf({ sections: [], lines: wanted.split('\n') });
    const tracked = { sections: [], lines: entrance.lines };
    const merged = mergeFile(tracked, { frontMatter: frontMatterOf(wanted), parts }, text, today());
    files.write(path, merged.text);
    notes.push(...merged.conflicts.map((conflict) => `${path}: ${conflict}`));
    return [{ ...entrance, lines: merged.lines }];
  });
  return { entrances, notes };
}
