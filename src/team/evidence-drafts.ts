import { type DraftSection, MAX_CLAIM_CHARACTERS, type Profile, type Role } from '../claims/draft.js';
import type { Evidence, Fact } from '../evidence/facts.js';
import { bearsOn } from './fact-scope.js';

export { evidenceRoster } from './evidence-roster.js';

const MAX_CLAIMS = 25;
/** A lighter fact is worth a place in a brief, but not its tokens in every run of an agent. */
const MIN_WEIGHT = 0.3;

interface Section {
  title: string;
  /** The kinds of fact in it, each with the most that an agent gets. */
  kinds: Record<string, number>;
  roles: Role[];
}

const EVERY_ROLE: Role[] = ['specialist', 'reviewer', 'architect'];

const SECTIONS: Section[] = [
  { title: 'Generated code', kinds: { generated: 4 }, roles: EVERY_ROLE },
  { title: 'What changes together', kinds: { mirror: 4, recipe: 4, 'co-change': 4, pin: 2 }, roles: EVERY_ROLE },
  { title: 'Conventions', kinds: { wrapper: 3, ban: 3 }, roles: EVERY_ROLE },
  { title: 'Docs', kinds: { doc: 2, 'stale-doc': 2 }, roles: EVERY_ROLE },
  // The other roles cannot run commands.
  { title: 'Verify', kinds: { command: 5, 'one-test': 2, 'command-trap': 3 }, roles: ['specialist'] },
];

/** The facts that bear on an agent's scope and role, as claims. Empty when there are none. */
export function draftFromEvidence(evidence: Evidence, { scope, role }: Profile): DraftSection[] {
  const sections = SECTIONS.filter(({ roles }) => roles.includes(role));
  const facts = evidence.facts
    .filter((fact) => isClaim(fact) && bearsOn(fact, scope))
    .sort((a, b) => b.weight - a.weight);
  const factsOf = ({ kinds }: Section) =>
    Object.entries(kinds).flatMap(([kind, most]) => facts.filter((fact) => fact.kind === kind).slice(0, most));
  const kept = new Set(
    sections
      .flatMap(factsOf)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MAX_CLAIMS),
  );
  return sections
    .map((section) => ({
      title: section.title,
      claims: factsOf(section)
        .filter((fact) => kept.has(fact))
        .map(({ text, anchors }) => ({ text, anchors })),
    }))
    .filter(({ claims }) => claims.length > 0);
}

const isClaim = ({ anchors, text, weight }: Fact): boolean =>
  anchors.length > 0 && weight >= MIN_WEIGHT && text.length <= MAX_CLAIM_CHARACTERS;
