import { at, entriesAt, readToml, textAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const SECTIONS = { dependencies: 'runtime', 'dev-dependencies': 'dev', 'build-dependencies': 'dev' } as const;

export const rust: Ecosystem = {
  name: 'rust',
  manifests: /(^|\/)Cargo\.toml$/,
  locks: { 'Cargo.lock': /^name = "(?<name>[^"\n]+)"\nversion = "(?<version>[^"\n]+)"/gm },
  normalise: (name) => name.toLowerCase().replaceAll('_', '-'),
  widen: (range) => range.replace(/^\d[^*]*$/, '^$&'),
  read(repo, path) {
    const data = readToml(repo, path);
    const inherited = (key: string) =>
      filesAbove(repo, path, 'Cargo.toml')
        .map((file) => at(readToml(repo, file), 'workspace', 'dependencies', key))
        .find(Boolean);
    const holders = [data, ...entriesAt(data, 'target').map(([, target]) => target)];
    const requirements = Object.entries(SECTIONS).flatMap(([section, use]) =>
      holders
        .flatMap((holder) => entriesAt(holder, section))
        .map(([key, given]): Requirement => {
          const entry = at(given, 'workspace') === true ? inherited(key) : given;
          return { name: textAt(entry, 'package') ?? key, range: textAt(entry) ?? textAt(entry, 'version'), use };
        }),
    );
    return { name: textAt(data, 'package', 'name'), manager: 'cargo', requirements };
  },
};
