import { folderOf, inFolder, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { at, entriesAt, readData, readYaml, textAt } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const SECTIONS = { dependencies: 'runtime', dev_dependencies: 'dev' } as const;
const HOST_FOLDER = /(^|\/)(android|ios|linux|macos|windows)$/;

/** Whether a folder lies in one of the native shells that Flutter makes around an app. Only Flutter can build those. */
export const isInFlutterHost = (repo: Repo, folder: string): boolean =>
  upwardFrom(folder).some(
    (above) => HOST_FOLDER.test(above) && isFlutterApp(repo, inFolder(folderOf(above), 'pubspec.yaml')),
  );

/** In a plugin the same folders hold the product. */
function isFlutterApp(repo: Repo, pubspec: string): boolean {
  const data = repo.hasFile(pubspec) ? readData(repo, pubspec) : undefined;
  return at(data, 'dependencies', 'flutter') !== undefined && at(data, 'flutter', 'plugin') === undefined;
}

/** https://dart.dev/tools/pub/pubspec */
export const dart: Ecosystem = {
  name: 'dart',
  manifests: /(^|\/)pubspec\.yaml$/,
  locks: { 'pubspec.lock': /^ {2}(?<name>\w+):\n(?: {4}.*\n)*? {4}source: hosted\n {4}version: "(?<version>[^"]+)"/gm },
  read(repo, path) {
    const data = readYaml(repo, path);
    const declared = Object.entries(SECTIONS).flatMap(([section, use]) =>
      entriesAt(data, section).map(
        ([name, value]): Requirement => ({
          name,
          range: textAt(value) ?? textAt(value, 'version'),
          use: name === 'flutter' ? 'platform' : use,
        }),
      ),
    );
    const language: Requirement = { name: 'dart', range: textAt(data, 'environment', 'sdk'), use: 'platform' };
    return { name: textAt(data, 'name'), manager: 'pub', requirements: [language, ...declared] };
  },
};
