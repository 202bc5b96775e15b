import { type DraftSection, MAX_CLAIM_CHARACTERS, type Profile, type Role } from '../../claims/draft.js';
import type { Fact, Scan } from '../../scan/facts.js';
import { bearsOn, commandFactsFor } from './fact-scope.js';
import { joinedByGenerator } from './join-facts.js';

const MAX_CLAIMS = 25;
/** The least weight of a fact that becomes a claim. A lighter one goes into briefs only, since every run of an agent pays for a claim. */
const MIN_WEIGHT = 0.3;

interface MinedSection {
  title: string;
  /** The kinds of fact in it, each with the most that an agent gets. */
  kinds: Record<string, number>;
  roles: Role[];
}

const EVERY_ROLE: Role[] = ['specialist', 'reviewer', 'architect'];

/** The section on commands. Only a specialist can run them. */
const VERIFY: MinedSection = {
  title: 'Verify',
  kinds: { command: 6, 'command-trap': 4 },
  roles: ['specialist'],
};

const SECTIONS: MinedSection[] = [
  { title: 'Generated code', kinds: { generated: 6 }, roles: EVERY_ROLE },
  { title: 'What changes together', kinds: { mirror: 4, recipe: 4, pin: 2 }, roles: EVERY_ROLE },
  { title: 'Conventions', kinds: { wrapper: 3, ban: 3, translation: 1 }, roles: EVERY_ROLE },
  { title: 'Docs', kinds: { 'stale-doc': 2 }, roles: ['specialist', 'architect'] },
  VERIFY,
];

/** The facts that bear on an agent's scope and role, as claims. Empty when there are none. */
export function minedDraft(scan: Scan, { scope, role }: Profile): DraftSection[] {
  const sections = SECTIONS.filter(({ roles }) => roles.includes(role));
  const commands = commandFactsFor(scan, scope);
  const others = scan.facts.filter((fact) => !(fact.kind in VERIFY.kinds) && bearsOn(fact, scope));
  const facts = [...joinedByGenerator(scan, others), ...commands].filter(isClaim).sort(byWeight);
  const factsOf = ({ kinds }: MinedSection) =>
    Object.entries(kinds).flatMap(([kind, most]) => facts.filter((fact) => fact.kind === kind).slice(0, most));
  const kept = sections.flatMap(factsOf).sort(byWeight).slice(0, MAX_CLAIMS);
  const hasOtherFolders =
    scan.packages.some(({ path }) => path !== '.') || commands.some(({ paths }) => paths[0] !== '.');
  return sections.flatMap((section) => {
    const own = factsOf(section).filter((fact) => kept.includes(fact));
    const where = section === VERIFY && hasOtherFolders ? ', from the project root unless a folder is named' : '';
    if (own.length === 0) return [];
    return { title: section.title + where, claims: own.map(({ text, anchors }) => ({ text, anchors })) };
  });
}

const byWeight = (a: Fact, b: Fact): number => b.weight - a.weight;

const isClaim = ({ anchors, text, weight }: Fact): boolean =>
  anchors.length > 0 && weight >= MIN_WEIGHT && text.length <= MAX_CLAIM_CHARACTERS;
