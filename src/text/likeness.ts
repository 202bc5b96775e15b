/** A text without what a formatter may change: white space, backslash escapes, and `_` in place of `*`. */
export const normalised = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\\(?=[!-/:-@[-`{-~])|\s+/g, '')
    .replaceAll('_', '*');

/** Two texts with at least this likeness are taken to be wordings of one claim. */
export const SAME_CLAIM = 0.5;

const FILLER = /^(?:a|an|and|are|as|at|be|by|for|from|in|is|it|its|of|on|or|so|that|the|this|to|with)$/;

/**
 * The words by which `likeness` compares sentences. Unlike `stemsIn`, it keeps words such as "not" and "only", on which a
 * claim turns. A span of code is one word, so that two claims are not alike just for naming files in one folder.
 */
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
