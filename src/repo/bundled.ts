import { readFileSync } from 'node:fs';

/** A file of our own that stands beside the running bundle, with `\n` line ends. */
export const readBundled = (name: string): string =>
  readFileSync(new URL(name, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
