/** A text that competes with others for space. */
export interface Shrinkable {
  /** The space that all of it would take. */
  size: number;
  /** Its share of the space, relative to the others. */
  weight: number;
  /** As much of it as fits in `room`, and the space that this takes. */
  fit(room: number): { text: string; used: number };
}

/** Fits texts into one budget, in their order. The smallest are fitted first, so that the space they leave goes to the rest. */
export function divideBudget(budget: number, texts: readonly Shrinkable[]): string[] {
  const fitted: string[] = [];
  let spaceLeft = budget;
  let weightLeft = texts.reduce((sum, { weight }) => sum + weight, 0);
  for (const each of texts.toSorted((a, b) => a.size / a.weight - b.size / b.weight)) {
    const { text, used } = each.fit((spaceLeft * each.weight) / weightLeft);
    fitted[texts.indexOf(each)] = text;
    spaceLeft -= used;
    weightLeft -= each.weight;
  }
  return fitted;
}

/** A text that a blank line will follow. `shorten` gives what is shown of it in that much room. */
export function shrinkable(whole: string, shorten: (room: number) => string): Shrinkable {
  const withBlankLine = (text: string) => ({ text, used: text.length + 2 });
  return { size: whole.length, weight: 1, fit: (room) => withBlankLine(shorten(room)) };
}
