/** What is left of a text when all that a formatter may change is taken out: spacing, escapes, and the mark of emphasis. */
export const normalised = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\\(?=[!-/:-@[-`{-~])|\s+/g, '')
    .replaceAll('_', '*');

/** From this likeness on, two texts are taken for wordings of one claim. */
export const SAME_CLAIM = 0.5;

const FILLER = /^(?:a|an|and|are|as|at|be|by|for|from|in|is|it|its|of|on|or|so|that|the|this|to|with)$/;

/** A span of code counts as one word, so that two claims are not alike for naming files in one folder. */
export function wordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/`[^`]+`|\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !FILLER.test(word)).map((word) => word.replace(/(?<=...)(?:ing|ed|s)$/, '')));
}

/** From 0 to 1: the share of their words that two texts have in common. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared += 1;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
