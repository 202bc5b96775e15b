import { folderOf, inFolder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { at, entriesAt, quotedIn, readCode, readText, readToml, textAt, textsAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import { PYTHON_MANAGERS } from '../package-managers.js';
import type { Ecosystem, ManifestContents, Requirement } from './ecosystem.js';

type Use = Requirement['use'];

const TOML_LOCK = /^name = "(?<name>[^"\n]+)"\nversion = "(?<version>[^"\n]+)"/gm;
/** PEP 508: a name, extras, then a range, an address or markers. */
const SPECIFIER = /^([A-Za-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:\(?([<>=!~][^;)\\#]*)|[;@#\\]|$)/;

function useOfGroup(group: string, otherwise: Use): Use {
  if (/(^|[^a-z])(docs?|documentation|examples?|bench(marks?)?)([^a-z]|$)/i.test(group)) return 'auxiliary';
  return /dev|test|lint|typ(e|ing)|local|(^|[^a-z])ci([^a-z]|$)/i.test(group) ? 'dev' : otherwise;
}

const fromSpecifiers = (lines: string[], use: Use): Requirement[] =>
  lines.flatMap((line) => {
    const [, name, range] = SPECIFIER.exec(line.trim()) ?? [];
    return name ? [{ name, range: range?.replace(/\s--.*|\s/g, '').replace(/^==(?=[^,]*$)/, ''), use }] : [];
  });

const fromGroups = (groups: [string, unknown][], otherwise: Use): Requirement[] =>
  groups.flatMap(([group, list]) => fromSpecifiers(textsAt(list), useOfGroup(group, otherwise)));

/** Poetry and Pipenv key a table by name. */
const fromTable = (entries: [string, unknown][], use: Use): Requirement[] =>
  entries.map(([name, value]) => ({
    name,
    range: (textAt(value) ?? textAt(value, 'version'))?.replace(/^==|^\*$/, ''),
    use: name === 'python' ? 'platform' : at(value, 'optional') === true ? 'optional' : use,
  }));

function readPyproject(repo: Repo, path: string): ManifestContents {
  const data = readToml(repo, path);
  const poetry = at(data, 'tool', 'poetry');
  const python = textAt(data, 'project', 'requires-python');
  const name = textAt(data, 'project', 'name') ?? textAt(poetry, 'name');
  const requirements = [
    ...fromTable(python ? [['python', python]] : [], 'platform'),
    ...fromSpecifiers(textsAt(data, 'project', 'dependencies'), 'runtime'),
    ...fromTable(entriesAt(poetry, 'dependencies'), 'runtime'),
    ...fromGroups(entriesAt(data, 'dependency-groups'), 'dev'),
    ...fromGroups(entriesAt(data, 'tool', 'pdm', 'dev-dependencies'), 'dev'),
    ...fromSpecifiers(textsAt(data, 'tool', 'uv', 'dev-dependencies'), 'dev'),
    ...fromTable(entriesAt(poetry, 'dev-dependencies'), 'dev'),
    ...entriesAt(poetry, 'group').flatMap(([group, value]) =>
      fromTable(entriesAt(value, 'dependencies'), useOfGroup(group, 'dev')),
    ),
    ...entriesAt(data, 'tool', 'hatch', 'envs').flatMap(([group, value]) =>
      fromSpecifiers(textsAt(value, 'dependencies'), useOfGroup(group, 'dev')),
    ),
    ...fromGroups(entriesAt(data, 'project', 'optional-dependencies'), 'optional'),
  ];
  // Many projects in other languages keep one only to set up a linter.
  const isPackage = Boolean(name ?? data['build-system'] ?? at(data, 'tool', 'uv', 'workspace'));
  return { name, requirements, isPackage };
}

function readPipfile(repo: Repo, path: string): ManifestContents {
  const data = readToml(repo, path);
  const [runtime, dev] = [entriesAt(data, 'packages'), entriesAt(data, 'dev-packages')];
  return { requirements: [...fromTable(runtime, 'runtime'), ...fromTable(dev, 'dev')] };
}

function readSetupScript(repo: Repo, path: string): ManifestContents | undefined {
  const code = readCode(repo, path, '#');
  if (!/\b(setuptools|distutils)\b/.test(code)) return undefined;
  const listNamed = (name: string) =>
    new RegExp(`\\b${name}\\s*=\\s*[[(]((?:"[^"\\n]*"|'[^'\\n]*'|[^\\])"'])*)`).exec(code)?.[1];
  const argument = (name: string) => {
    const variable = new RegExp(`\\b${name}\\s*=\\s*(\\w+)`).exec(code)?.[1];
    return quotedIn(listNamed(name) ?? (variable && listNamed(variable)) ?? '');
  };
  return {
    name: /\bsetup\([\s\S]{0,2000}?\bname\s*=\s*["']([\w.-]+)["']/.exec(code)?.[1],
    requirements: [
      ...fromSpecifiers(argument('install_requires'), 'runtime'),
      ...fromSpecifiers(argument('tests_require'), 'dev'),
    ],
  };
}

function readSetupConfig(repo: Repo, path: string): ManifestContents | undefined {
  const text = readCode(repo, path, '#');
  const section = (name: string) => text.split(/^(?=\[)/m).find((part) => part.startsWith(`[${name}]`)) ?? '';
  const options = (name: string): [string, string[]][] =>
    [...section(name).matchAll(/^([\w-]+) *=(.*(?:\n[ \t].*)*)/gm)].map(([, key = '', value = '']) => [
      key,
      value.trim().split('\n'),
    ]);
  const name = new Map(options('metadata')).get('name')?.[0];
  const runtime = fromSpecifiers(new Map(options('options')).get('install_requires') ?? [], 'runtime');
  return name
    ? { name, requirements: [...runtime, ...fromGroups(options('options.extras_require'), 'optional')] }
    : undefined;
}

function readRequirements(repo: Repo, path: string): ManifestContents {
  // A compiled list notes under each entry what asked for it. Only those that the project asked for are direct.
  const direct = readText(repo, path)
    .split(/\n(?=[^\s])/)
    .filter((entry) => !/# via\b/.test(entry) || / -r |(pyproject\.toml|setup\.\w+)\)/.test(entry))
    .map((entry) => entry.split('\n')[0] ?? '');
  const folder = folderOf(path);
  const hasCode = repo.filesUnder(folder).some((file) => file.endsWith('.py'));
  // Where a package states what it needs, a list beside it sets up the work on it.
  const project = inFolder(folder, 'pyproject.toml');
  const isStated = /^dependencies *=/m.test(repo.read(project) ?? '');
  return {
    requirements: fromSpecifiers(direct, useOfGroup(nameOf(path), isStated ? 'dev' : 'runtime')),
    isPackage: nameOf(path) === 'requirements.txt' && hasCode && !/(^|\/)(docs?|tests?)(\/|$)/.test(folder),
  };
}

const READERS: Record<string, (repo: Repo, path: string) => ManifestContents | undefined> = {
  'pyproject.toml': readPyproject,
  Pipfile: readPipfile,
  'setup.py': readSetupScript,
  'setup.cfg': readSetupConfig,
};

function managerOf(repo: Repo, path: string): string {
  const [lock] = filesAbove(repo, path, ...Object.keys(PYTHON_MANAGERS));
  const tools = nameOf(path) === 'pyproject.toml' ? readToml(repo, path).tool : undefined;
  return PYTHON_MANAGERS[nameOf(lock ?? '')] ?? ['uv', 'poetry', 'pdm'].find((tool) => at(tools, tool)) ?? 'pip';
}

export const python: Ecosystem = {
  name: 'python',
  manifests: /(^|\/)(pyproject\.toml|Pipfile|setup\.(py|cfg)|([\w-]+[-_])?requirements([-_./][\w.-]+)?\.(txt|in))$/,
  locks: {
    'uv.lock': TOML_LOCK,
    'poetry.lock': TOML_LOCK,
    'pdm.lock': TOML_LOCK,
    'Pipfile.lock': /^ {8}"(?<name>[^"\n]+)": \{[^{}]*"version": "==(?<version>[^"]+)"/gm,
    'requirements.txt': /^(?<name>[\w.-]+)(\[[^\]\n]*\])?==(?<version>[\w.]+)/gm,
  },
  normalise: (name) => name.toLowerCase().replace(/[-_.]+/g, '-'),
  read(repo, path) {
    const declared = (READERS[nameOf(path)] ?? readRequirements)(repo, path);
    return declared && { ...declared, manager: managerOf(repo, path) };
  },
};
