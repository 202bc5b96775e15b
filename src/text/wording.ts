export const code = (text: string): string => `\`${text}\``;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `a`, `a and b`, `a, b and c`; past `most`, `a, b and 3 more`. */
export function listed(items: readonly string[], most = items.length, conjunction = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** The start of a text on one line, with `...` if more follows. */
export function shortened(text: string, most: number): string {
  const characters = [...text.trim().replace(/\s+/g, ' ')];
  return characters.slice(0, most).join('') + (characters.length > most ? '...' : '');
}

export const shortHash = (hash: string): string => hash.slice(0, 9);

/** The last two names of a path. */
export const shortName = (path: string): string => path.split('/').slice(-2).join('/');

/** A run of at least `least` backticks that is longer than any in the text, so that the text cannot close it. */
export const fenceFor = (text: string, least: number): string =>
  '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

/** An estimate, to two digits. */
export const roughly = (tokens: number): string => Number(tokens.toPrecision(2)).toLocaleString('en-US');
