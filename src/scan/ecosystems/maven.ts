import { folderOf, inFolder, normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { at, listAt, textAt } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';
import { expandProperties } from './properties.js';
import { readXml } from './xml.js';

/** A coordinate is also known by its artifact and by its group. */
export const partsOfCoordinate = (name: string): string[] => name.split(':');

/** A project and then its parents, as far as they are in the repository. */
function lineage(repo: Repo, path: string, seen: string[] = []): unknown[] {
  const project = readXml(repo, path).project;
  const given = normalisePath(`${folderOf(path)}/${textAt(project, 'parent', 'relativePath') ?? '..'}`);
  const file = given && (given.endsWith('.xml') ? given : inFolder(given, 'pom.xml'));
  const wanted = textAt(project, 'parent', 'artifactId');
  if (!wanted || !file || !repo.hasFile(file) || seen.includes(file)) return [project];
  const isParent = textAt(readXml(repo, file), 'project', 'artifactId') === wanted;
  return isParent ? [project, ...lineage(repo, file, [...seen, path])] : [project];
}

export const maven: Ecosystem = {
  name: 'jvm',
  manifests: /^(?!(.*\/)?src\/(it|main|test)\/)(.*\/)?pom\.xml$/,
  aliases: partsOfCoordinate,
  read(repo, path) {
    const projects = lineage(repo, path);
    const [project] = projects;
    const inherited = (...keys: string[]) => projects.map((each) => textAt(each, ...keys)).find(Boolean);
    const fill = (text: string | undefined) =>
      expandProperties(
        text,
        /\$\{([^}]+)\}/,
        (key) => inherited('properties', key) ?? inherited(...key.split('.').slice(1)),
      );
    const artifactOf = (entry: unknown) => fill(textAt(entry, 'artifactId'));
    const groupOf = (entry: unknown) => fill(textAt(entry, 'groupId'));
    const managed = projects.flatMap((each) => [
      ...listAt(each, 'dependencyManagement', 'dependencies', 'dependency'),
      ...listAt(each, 'build', 'pluginManagement', 'plugins', 'plugin'),
    ]);
    // A parent or an imported list that lies outside the repository gives its own version to its group.
    const lists = [at(projects.at(-1), 'parent'), ...managed.filter((entry) => textAt(entry, 'scope') === 'import')];
    const requirement = (entry: unknown, use: Requirement['use']): Requirement[] => {
      const [group, artifact] = [groupOf(entry), artifactOf(entry)];
      const versioned = [
        entry,
        managed.find((other) => artifactOf(other) === artifact && groupOf(other) === group),
        lists.find((list) => group && groupOf(list) === group),
      ];
      const range = fill(versioned.map((each) => textAt(each, 'version')).find(Boolean));
      return artifact ? [{ name: group ? `${group}:${artifact}` : artifact, range, use }] : [];
    };
    const java = ['java.version', 'maven.compiler.release', 'maven.compiler.source']
      .map((key) => fill(inherited('properties', key)))
      .find(Boolean);
    return {
      name: textAt(project, 'artifactId'),
      manager: 'maven',
      requirements: [
        ...(java ? [{ name: 'java', range: java, use: 'platform' as const }] : []),
        ...(projects.length === 1 ? requirement(at(project, 'parent'), 'runtime') : []),
        ...listAt(project, 'dependencies', 'dependency').flatMap((entry) =>
          requirement(entry, textAt(entry, 'scope') === 'test' ? 'dev' : 'runtime'),
        ),
        ...listAt(project, 'build', 'plugins', 'plugin').flatMap((entry) => requirement(entry, 'dev')),
        { name: 'maven', use: 'dev' },
      ],
    };
  },
};
