import { entriesAt, readJson, textAt } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const SECTIONS = { require: 'runtime', 'require-dev': 'dev' } as const;

export const php: Ecosystem = {
  name: 'php',
  manifests: /(^|\/)composer\.json$/,
  locks: { 'composer.lock': /^ {12}"name": "(?<name>[^"\n]+)",\n {12}"version": "v?(?<version>[^"\n]+)"/gm },
  aliases: (name) => name.split('/'),
  widen: (range) => range.replaceAll('~', '~>'),
  read(repo, path) {
    const data = readJson(repo, path);
    const requirements = Object.entries(SECTIONS).flatMap(([section, use]) =>
      entriesAt(data, section)
        // A name with no vendor is an extension or a library of the system.
        .filter(([name]) => name === 'php' || name.includes('/'))
        .map(([name, range]): Requirement => ({ name, range: textAt(range), use: name === 'php' ? 'platform' : use })),
    );
    return { name: textAt(data, 'name'), manager: 'composer', requirements };
  },
};
