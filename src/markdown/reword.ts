import { diffArrays } from 'diff';
import { normalised } from '../text/likeness.js';

/** At the start of a line these would open a block of their own. */
const OPENS_BLOCK = /^(?:[-*+=_]+$|#+$|\d+[.)]$|[><]|```|~~~)/;

/** Rewrites `raw` to have the words of `text`. The words that stay keep their spelling and their line breaks. */
export function reword(raw: string, text: string): string {
  const old = [...raw.matchAll(/(\s*)(\S+)/g)].map(([, space = '', word = '']) => ({ space, word }));
  const fresh = text.split(' ').map((word) => ({ space: ' ', word }));
  const words: typeof old = [];
  // New words take over the white space of the words that they replace.
  let freed: string[] = [];
  for (const { added, removed, count, value } of diffArrays(old, fresh, {
    comparator: (a, b) => normalised(a.word) === normalised(b.word),
  })) {
    if (added) words.push(...value.map(({ word }, index) => ({ space: freed[index] ?? ' ', word })));
    const passed = added ? [] : old.splice(0, count);
    if (!removed) words.push(...passed);
    freed = removed ? passed.map(({ space }) => space) : [];
  }
  const spaced = words.map(({ space, word }) => (space === '' || OPENS_BLOCK.test(word) ? ' ' : space) + word);
  return spaced.join('').trimStart();
}
