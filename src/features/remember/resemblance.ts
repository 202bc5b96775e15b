import type { OpenAgent } from '../../team/open-agents.js';
import { likeness, SAME_CLAIM, wordsOf } from '../../text/likeness.js';

/** From this likeness on, two sentences with the same figures, names and denials are wordings of one. */
const REWORDING = 0.8;
/** The words on which a sentence turns into its opposite, or into another fact. */
const DECISIVE =
  /`[^`]+`|\d+(?:[.,]\d+)*|n['’]t\b|\b(?:no|not|never|without|cannot|only|before|after|one|two|three|four|five|six|seven|eight|nine|ten)\b/gi;

export interface Resemblance {
  agent: OpenAgent;
  id: string;
  line: number;
  text: string;
  /** When false, the two may be different facts or may contradict each other, and only the user can tell. */
  isRewording: boolean;
}

const decisiveIn = (text: string): string => (text.toLowerCase().match(DECISIVE) ?? []).sort().join();

/** The claim of these agents that is most like the sentence, if any is like it. */
export function likestClaim(agents: OpenAgent[], sentence: string): Resemblance | undefined {
  const words = wordsOf(sentence);
  const scored = agents.flatMap((agent) =>
    agent.claims.flatMap((found) =>
      found.state === 'deleted' ? [] : { agent, found, score: likeness(words, wordsOf(found.text)) },
    ),
  );
  const [best] = scored.filter(({ score }) => score >= SAME_CLAIM).sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const { claim, line, text } = best.found;
  const isRewording = best.score >= REWORDING && decisiveIn(text) === decisiveIn(sentence);
  return { agent: best.agent, id: claim.id, line, text, isRewording };
}
