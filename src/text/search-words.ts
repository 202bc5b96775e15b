import { stemmer } from 'stemmer';

/** Common words, and the verbs of any change. Neither says which code is meant. */
const STOP_WORDS = new Set(
  `a about add after again agent all allow also an and any are as at be been before better but by can change chore code correct could
  do does done each else ensure expert feat file fix for from get handle has have help how i if implement improve in instead into is
  issue it its just keep let like make me more must my need new no not now of off on one only or our out over please problem
  proactively project refactor remove resolve same set should so some specialist src still support than that the their them then
  there these they this to too tweak up update us use used using via want was we were what when where which while who why will with
  without work would write you your`
    .split(/\s+/)
    .map(stemmer),
);

/** The words to search by in a text or a path, as a map from each stem to its first spelling. Identifiers are split. */
export function stemsIn(text: string): Map<string, string> {
  const words = new Map<string, string>();
  for (const [token] of text.matchAll(/[\p{L}\p{N}]+/gu)) {
    const parts = token.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u);
    for (const word of parts.length > 1 ? [token, ...parts] : parts) {
      const stem = stemmer(word);
      if (word.length > 1 && !/^\d+$/.test(word) && !STOP_WORDS.has(stem) && !words.has(stem))
        words.set(stem, word.toLowerCase());
    }
  }
  return words;
}

/** How many of the stems of a text are also in `stems`. */
export const countSharedStems = (text: string, stems: ReadonlyMap<string, string>): number =>
  [...stemsIn(text).keys()].filter((stem) => stems.has(stem)).length;
