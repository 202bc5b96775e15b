import { estimateTokenCount } from 'tokenx';

// What drafting costs, in tokens. The sizes are typical ones from real runs.

const AGENT_PROMPT = 3500;
const SKEPTIC_BRIEF = 14_000;
/** A reply with requests, and what they find. */
const ROUND = 9000;
const ROUNDS = 3;

export interface DraftingCost {
  /** Each piece of text, counted once. */
  distinct: number;
  /** Each request in full, as a model is sent the whole exchange so far every time. */
  sent: number;
}

function costOfTask(brief: number): DraftingCost {
  const requests = Array.from({ length: ROUNDS + 1 }, (_, round) => AGENT_PROMPT + brief + round * ROUND);
  return { distinct: Math.max(...requests), sent: requests.reduce((sum, size) => sum + size) };
}

/** The cost of a drafter and a skeptic for each of these briefs, when both use all their rounds of requests. */
export function draftingCost(drafterBriefs: string[]): DraftingCost {
  const tasks = drafterBriefs.flatMap((brief) => [costOfTask(estimateTokenCount(brief)), costOfTask(SKEPTIC_BRIEF)]);
  const total = (key: keyof DraftingCost) => tasks.reduce((sum, task) => sum + task[key], 0);
  return { distinct: total('distinct'), sent: total('sent') };
}
