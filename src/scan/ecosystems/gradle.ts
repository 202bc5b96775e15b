import { folderOf, inFolder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { readCode } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';
import { type CatalogEntry, catalogFor } from './gradle-catalog.js';
import { partsOfCoordinate } from './maven.js';
import { expandProperties } from './properties.js';

const BUILD_LOGIC = /(^|\/)(buildSrc|build-logic|gradle)\//;
const CONFIGURATION =
  /\b(\w*(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only)?|[rR]untime(?:Only)?|[aA]nnotationProcessor)|ksp\w*|kapt\w*|classpath|checkstyle|developmentOnly|optional)\b/;
const COORDINATE = /["']([\w.-]+:[\w.-]+)(?::([^"'@:\s]+))?[^"'\s]*["']/;
const NAMED_PARTS =
  /group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'](?:,\s*version\s*[:=]\s*["']([^"']+))?/;
const CATALOG_USE = /\blibs\.(?:find(Library|Bundle|Plugin)\("([\w.-]+)"\)|([\w.]+))/g;
const PLUGIN =
  /(?:\b(id|kotlin)|\bapply[ (]plugin ?[:=])\s*\(?["']([\w.-]+)["']\)?(?:\s*\.?version\s*\(?["']([^"']+))?/;
const ASSIGNMENT = /^[ \t]*(?:(?:val|var|def|const val) |ext\.)?([\w.]+)[ \t]*=[ \t]*["']?([\w.+-]+)["']?[ \t]*$/gm;

function variablesFor(repo: Repo, path: string): Map<string | undefined, string | undefined> {
  const files = [path, ...filesAbove(repo, path, 'gradle.properties', 'build.gradle', 'build.gradle.kts')];
  const assignments = files.reverse().flatMap((file) => [...(repo.read(file) ?? '').matchAll(ASSIGNMENT)]);
  return new Map(assignments.map(([, name, value]) => [name, value]));
}

function literalIn(line: string): CatalogEntry[] {
  const [, form, id, version] = PLUGIN.exec(line) ?? [];
  const isDependency = CONFIGURATION.test(line);
  if (id && form === 'kotlin') {
    return [{ name: `org.jetbrains.kotlin${isDependency ? ':kotlin-' : '.'}${id}`, range: version }];
  }
  // A plugin with no dot in its id is part of Gradle.
  if (id) return id.includes('.') ? [{ name: id, range: version }] : [];
  if (!isDependency || /\b(project|exclude)\b\s*[( ]/.test(line)) return [];
  const [, group, artifact, given] = NAMED_PARTS.exec(line) ?? [];
  const [, name, range] = group ? [line, `${group}:${artifact}`, given] : (COORDINATE.exec(line) ?? []);
  return name ? [{ name, range }] : [];
}

function requirementsIn(repo: Repo, path: string): Requirement[] {
  const catalog = catalogFor(repo, path);
  let variables: ReturnType<typeof variablesFor> | undefined;
  const lookUp = (name: string) => {
    variables ??= variablesFor(repo, path);
    return variables.get(name) ?? variables.get(name.split('.').at(-1));
  };
  const found = readCode(repo, path, '//')
    .split('\n')
    .filter((line) => line.length < 500)
    .flatMap((line) => {
      const fromCatalog = [...line.matchAll(CATALOG_USE)].flatMap(([, kind, alias, accessor]) =>
        catalog(accessor ?? (kind === 'Library' ? `${alias}` : `${kind?.toLowerCase()}s.${alias}`)),
      );
      const isDev = /test|debug|ksp|kapt|processor|classpath|checkstyle/i.test(CONFIGURATION.exec(line)?.[1] ?? '');
      return [...fromCatalog, ...literalIn(line)].map(
        ({ name, range }): Requirement => ({
          name,
          range: expandProperties(range, /\$\{([\w.]+)\}|\$([\w.]+)/, lookUp),
          use: isDev || !name.includes(':') || /lugin$|test|junit|robolectric/.test(name) ? 'dev' : 'runtime',
        }),
      );
    });
  // A plugin such as Spring Boot's gives its version to the libraries of its group.
  const pluginVersion = (name: string) => found.find((other) => name.startsWith(`${other.name}:`))?.range;
  return found
    .filter(({ name, range }) => range !== undefined || name.includes(':') || /^(com|org|io|net|dev)\./.test(name))
    .map((requirement) => ({ ...requirement, range: requirement.range ?? pluginVersion(requirement.name) }));
}

export const gradle: Ecosystem = {
  name: 'jvm',
  // Convention plugins add dependencies from Kotlin code.
  manifests: /\.gradle(\.kts)?$|(^|\/)(buildSrc|build-logic)\/.*\.kt$/,
  aliases: partsOfCoordinate,
  read(repo, path) {
    const folder = folderOf(path);
    const [settings] = filesAbove(repo, path, 'settings.gradle.kts', 'settings.gradle');
    // A build file with no settings and no code of its own only packages the project for someone else's build.
    if (!settings && folder !== '.' && !repo.hasFolder(inFolder(folder, 'src')) && !BUILD_LOGIC.test(path))
      return undefined;
    const stem = nameOf(path).replace(/\.gradle(\.kts)?$/, '');
    const isPackage = !BUILD_LOGIC.test(path) && ['build', 'settings', nameOf(folder)].includes(stem);
    if (!isPackage || !settings || folderOf(settings) !== folder) {
      return { manager: 'gradle', requirements: requirementsIn(repo, path), isPackage };
    }
    const wrapper = repo.read(inFolder(folder, 'gradle/wrapper/gradle-wrapper.properties')) ?? '';
    const tool: Requirement = { name: 'gradle', range: /gradle-([\d.]+\d)-/.exec(wrapper)?.[1], use: 'dev' };
    return {
      name: /rootProject\.name\s*=\s*["']([^"'$]+)["']/.exec(readCode(repo, settings, '//'))?.[1],
      manager: 'gradle',
      requirements: [...requirementsIn(repo, path), tool],
    };
  },
};
