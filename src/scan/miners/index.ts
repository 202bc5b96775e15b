import { messageOf } from '../../errors.js';
import type { History } from '../../repo/history.js';
import { byCodeUnit } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { findAreas } from '../areas.js';
import type { Fact } from '../facts.js';
import { aiPolicyNotices } from './ai-policy.js';
import { banFacts } from './bans.js';
import { coChangeFacts } from './co-change.js';
import { docFacts } from './docs.js';
import { generatedFacts } from './generated-code.js';
import { generatedGroups } from './generated-groups.js';
import { mirrorFacts } from './mirrors.js';
import { mistakeFacts } from './mistakes.js';
import { pinFacts } from './pins.js';
import { recipeFacts } from './recipes.js';
import { translationFacts } from './translations.js';
import { wrapperFacts } from './wrappers.js';

/** The names say what is missing when a miner fails. */
const FACT_MINERS: Record<string, (repo: Repo, history: History) => Fact[]> = {
  'generated code': generatedFacts,
  mirrors: mirrorFacts,
  recipes: recipeFacts,
  'co-change': coChangeFacts,
  'house wrappers': wrapperFacts,
  'lint bans': banFacts,
  'repeated pins': pinFacts,
  translations: translationFacts,
  'past mistakes': mistakeFacts,
  docs: docFacts,
};

/** Runs every miner. One that fails is named in `repo.skipped`. The facts are sorted by weight, highest first. */
export function mine(repo: Repo, history: History) {
  function attempt<T>(name: string, miner: (repo: Repo, history: History) => T[]): T[] {
    try {
      return miner(repo, history);
    } catch (error) {
      repo.skip(`the miner of ${name}`, `it failed (${messageOf(error)})`);
      return [];
    }
  }
  const facts = Object.entries(FACT_MINERS).flatMap(([name, miner]) => attempt(name, miner));
  return {
    generated: attempt('generated code', generatedGroups),
    mirrors: facts.filter(({ kind }) => kind === 'mirror').map(({ paths }) => ({ paths })),
    areas: attempt('areas', findAreas),
    facts: facts.toSorted((a, b) => b.weight - a.weight || byCodeUnit(a.id, b.id)),
    notices: attempt('policies on AI', aiPolicyNotices),
  };
}
