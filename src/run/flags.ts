// A flag counts only at the start or the end of what the user typed. Anywhere else it is part of a sentence, as in "CI calls npx --yes here".

export const YES = '--yes';

/** Takes the known flags off both ends of the words, and gives each as `known` spells it. */
export function splitFlags(typed: string, known: readonly string[]): { flags: string[]; words: string } {
  const edges = known.map((flag) => {
    const spelling = flag.replace(': ', '\\s*[:=]\\s*');
    return { flag, pattern: new RegExp(`^${spelling},?(?:\\s+|$)|\\s${spelling},?$`, 'i') };
  });
  const flags: string[] = [];
  let words = typed.trim();
  for (;;) {
    const edge = edges.find(({ pattern }) => pattern.test(words));
    if (!edge) return { flags, words };
    flags.push(edge.flag);
    words = words.replace(edge.pattern, '').trim();
  }
}
