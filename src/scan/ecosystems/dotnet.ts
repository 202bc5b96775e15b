import { folderOf, inFolder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { entriesAt, listAt, readJson, textAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import { isTestFile } from '../own-code.js';
import type { Ecosystem, Requirement } from './ecosystem.js';
import { expandProperties } from './properties.js';
import { readXml } from './xml.js';

const SHARED_FILES = [
  'Directory.Build.props',
  'Directory.Build.targets',
  'Directory.Packages.props',
  'eng/Versions.props',
];

const itemsOf = (project: unknown, kind: string): unknown[] =>
  listAt(project, 'ItemGroup').flatMap((group) => listAt(group, kind));

/** What an SDK brings with no package reference. */
function frameworksOf(repo: Repo, path: string, sdks: string[]): string[] {
  const hasComponents = repo.filesUnder(folderOf(path)).some((file) => file.endsWith('.razor'));
  return [...(sdks.includes('Microsoft.NET.Sdk.Web') ? ['ASP.NET Core'] : []), ...(hasComponents ? ['Blazor'] : [])];
}

function requirementsOf(repo: Repo, path: string): Requirement[] {
  const projects = [path, ...filesAbove(repo, path, ...SHARED_FILES)].map((file) => readXml(repo, file).Project);
  const groups = projects.flatMap((project) => listAt(project, 'PropertyGroup'));
  const property = (name: string) =>
    groups
      .flatMap((group) => listAt(group, name))
      .map((value) => textAt(value) ?? textAt(value, '#text'))
      .find(Boolean);
  const fill = (text: string | undefined) => expandProperties(text, /\$\(([^)]+)\)/, property);
  const items = (kind: string) => projects.flatMap((project) => itemsOf(project, kind));
  const central = new Map(items('PackageVersion').map((item) => [textAt(item, 'Include')?.toLowerCase(), item]));
  const use = isTestFile(path) ? 'dev' : 'runtime';
  const references = [...items('PackageReference'), ...items('GlobalPackageReference')].flatMap(
    (item): Requirement[] => {
      const name = fill(textAt(item, 'Include'));
      const range =
        textAt(item, 'VersionOverride') ??
        textAt(item, 'Version') ??
        textAt(central.get(name?.toLowerCase()), 'Version');
      return name ? [{ name, range: fill(range), use: textAt(item, 'PrivateAssets') ? 'dev' : use }] : [];
    },
  );
  const sdks = listAt(projects[0], 'Sdk').flatMap((sdk) =>
    (textAt(sdk) ?? `${textAt(sdk, 'Name')}/${textAt(sdk, 'Version') ?? ''}`).split(';'),
  );
  const pinned = new Map(entriesAt(readJson(repo, filesAbove(repo, path, 'global.json')[0]), 'msbuild-sdks'));
  const target = /\bnet(?:coreapp)?(\d+\.\d+)/.exec(
    fill(property('TargetFramework') ?? property('TargetFrameworks')) ?? '',
  )?.[1];
  const legacy = inFolder(folderOf(path), 'packages.config');
  return [
    ...(target ? [{ name: '.NET', range: target, use: 'platform' as const }] : []),
    ...frameworksOf(repo, path, sdks).map((name): Requirement => ({ name, range: target, use })),
    ...sdks
      .filter((sdk) => !sdk.startsWith('Microsoft.NET.Sdk'))
      .map((sdk): Requirement => {
        const [name = '', version] = sdk.split('/');
        return { name, range: version || textAt(pinned.get(name)), use };
      }),
    ...references,
    ...listAt(readXml(repo, repo.hasFile(legacy) ? legacy : undefined), 'packages', 'package').map(
      (item): Requirement => ({ name: textAt(item, 'id') ?? '', range: textAt(item, 'version'), use }),
    ),
  ];
}

export const dotnet: Ecosystem = {
  name: 'dotnet',
  manifests: /\.((cs|fs|vb)proj|slnx?)$/,
  read: (repo, path) => ({
    name: nameOf(path).replace(/\.\w+$/, ''),
    manager: 'nuget',
    requirements: path.endsWith('proj') ? requirementsOf(repo, path) : [],
  }),
};
