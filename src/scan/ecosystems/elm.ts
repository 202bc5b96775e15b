import { at, entriesAt, readJson, textAt } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const SECTIONS = { dependencies: 'runtime', 'test-dependencies': 'dev' } as const;

/** A package writes its ranges as `1.0.0 <= v < 2.0.0`. */
const rangeOf = (value: unknown) => textAt(value)?.replace(/^(\S+) <= v < /, '>=$1 <');

export const elm: Ecosystem = {
  name: 'elm',
  manifests: /(^|\/)elm\.json$/,
  read(repo, path) {
    const data = readJson(repo, path);
    const declared = Object.entries(SECTIONS).flatMap(([section, use]) =>
      // An application lists its direct dependencies apart from the others.
      entriesAt(at(data, section, 'direct') ?? at(data, section)).map(
        ([name, value]): Requirement => ({ name, range: rangeOf(value), use }),
      ),
    );
    const language: Requirement = { name: 'elm', range: rangeOf(at(data, 'elm-version')), use: 'platform' };
    return { name: textAt(data, 'name'), manager: 'elm', requirements: [language, ...declared] };
  },
};
