import { type LintRule, oncePerRun } from '../lint-rule.js';
import { type LintedFile, lineOf } from '../linted-file.js';

const SAME_PROMPT = 0.8;
/** Prompts of a line or two are alike by chance. */
const MIN_CHARACTERS = 150;

/** For each agent, the earlier one that shares most of its sentences. An index keeps this from comparing every pair. */
const twins = oncePerRun(({ files }) => {
  const found = new Map<string, { twin: LintedFile; share: number }>();
  const holders = new Map<string, LintedFile[]>();
  const sizes = new Map<LintedFile, number>();
  const agents = files.filter(
    ({ kind, base, problem, isGenerated }) => kind === 'agent' && base === '.' && !problem && !isGenerated,
  );
  for (const agent of agents.length > 1 ? agents : []) {
    const shared = new Map<LintedFile, number>();
    let size = 0;
    for (const sentence of new Set(agent.body.split(/\n|\. /).map((part) => part.trim()))) {
      if (sentence === '') continue;
      size += sentence.length;
      const others = holders.get(sentence) ?? [];
      for (const other of others) shared.set(other, (shared.get(other) ?? 0) + sentence.length);
      others.push(agent);
      holders.set(sentence, others);
    }
    sizes.set(agent, size);
    for (const [twin, common] of size < MIN_CHARACTERS ? [] : shared) {
      const share = common / Math.max(size, sizes.get(twin) ?? 0);
      const isComparable = twin.plugin === agent.plugin && twin.name !== agent.name;
      if (isComparable && share >= (found.get(agent.file)?.share ?? SAME_PROMPT))
        found.set(agent.file, { twin, share });
    }
  }
  return found;
});

export const nearDuplicate: LintRule = {
  id: 'near-duplicate',
  severity: 'warning',
  summary: 'Two agents share at least 80% of their prompts.',
  handWrittenOnly: true,
  find(file, context) {
    const found = twins(context).get(file.file);
    if (!found) return [];
    const message = `${Math.floor(found.share * 100)}% of this prompt also stands in ${found.twin.file}.`;
    return [{ line: lineOf(file, 'name'), message, fix: 'Merge the two, or move what they share into a skill.' }];
  },
};
