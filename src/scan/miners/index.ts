import { messageOf } from '../../errors.js';
import type { History } from '../../repo/history.js';
import { byCodeUnit } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { findAreas } from '../areas.js';
import { aiPolicy } from './ai-policy.js';
import { bans } from './bans.js';
import { coChange } from './co-change.js';
import { docs } from './docs.js';
import { generatedCode } from './generated-code.js';
import type { Mined, Miner } from './miner.js';
import { mirrors } from './mirrors.js';
import { mistakes } from './mistakes.js';
import { pins } from './pins.js';
import { recipes } from './recipes.js';
import { translations } from './translations.js';
import { wrappers } from './wrappers.js';

const MINERS: Miner[] = [
  generatedCode,
  mirrors,
  recipes,
  coChange,
  wrappers,
  bans,
  pins,
  translations,
  mistakes,
  docs,
  aiPolicy,
  { name: 'areas', mine: (repo, history) => ({ areas: findAreas(repo, history) }) },
];

/** Runs every miner. The facts come weightiest first. */
export function mine(repo: Repo, history: History, miners = MINERS): Mined {
  const results = miners.map((miner): Partial<Mined> => {
    try {
      return miner.mine(repo, history);
    } catch (error) {
      repo.skip(`the miner of ${miner.name}`, `it failed (${messageOf(error)})`);
      return {};
    }
  });
  return {
    generated: results.flatMap((result) => result.generated ?? []),
    mirrors: results.flatMap((result) => result.mirrors ?? []),
    areas: results.flatMap((result) => result.areas ?? []),
    facts: results
      .flatMap((result) => result.facts ?? [])
      .sort((a, b) => b.weight - a.weight || byCodeUnit(a.id, b.id)),
    notices: results.flatMap((result) => result.notices ?? []),
  };
}
