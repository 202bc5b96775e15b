import type { Section } from '../../claims/claim.js';
import { asciiSlug } from '../../text/slug.js';
import { NAME } from '../names.js';

const MAX_SKILL_NAME_CHARACTERS = 32;
const VERBS: Record<string, string> = { adding: 'add', new: 'add', creating: 'create', changing: 'change' };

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
