/** Lower-case words joined by single hyphens, in at most `most` characters. Letters of any script stay. */
export const slug = (text: string, most: number): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-/, '')
    .slice(0, most)
    .replace(/-$/, '');

/** A slug of a to z and digits only. Accents are dropped, and so are the letters of other scripts. */
export function asciiSlug(text: string, most: number): string {
  const unaccented = text.normalize('NFKD').replace(/\p{M}/gu, '');
  return slug(unaccented.replace(/[^A-Za-z0-9]/g, ' '), most);
}

/** A name without its separators and letter case. */
export const bareSpelling = (name: string): string => name.replace(/[-_ ]/g, '').toLowerCase();
