import picomatch from 'picomatch';
import { folderOf, inFolder, isUnder, nameOf, pathFrom, upwardFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import type { Verdict } from '../../anchor.js';
import { readData, tableAt, textsAt } from '../../data-files.js';
import { HOLDS, unknown } from '../verdicts.js';

const DEPENDENCY_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** Programs whose package has another name. */
const PACKAGE_OF: Record<string, string[]> = {
  tsc: ['typescript'],
  tsgo: ['@typescript/native-preview'],
  biome: ['@biomejs/biome'],
  playwright: ['@playwright/test'],
  changeset: ['@changesets/cli'],
  ng: ['@angular/cli'],
  nest: ['@nestjs/cli'],
  nuxi: ['nuxt'],
  vp: ['vite-plus'],
  'run-s': ['npm-run-all', 'npm-run-all2'],
  'run-p': ['npm-run-all', 'npm-run-all2'],
};

export const SCRIPT_LIKE =
  /:|^(tests?|lint|build|dev|start|serve|format|fmt|check|type-?check|e2e|coverage|clean|watch|generate|codegen|preview|verify|release|deploy|migrate|seed)($|[-_])/;

function dependenciesAbove(repo: Repo, folder: string): string[] {
  return upwardFrom(folder).flatMap((place) => {
    const manifest = readData(repo, inFolder(place, 'package.json'));
    return DEPENDENCY_SECTIONS.flatMap((section) => Object.keys(tableAt(manifest, section)));
  });
}

/** Whether a dependency supplies a program; undefined when none is likely to. */
export function checkBinary(repo: Repo, folder: string, program: string): Verdict | undefined {
  const dependencies = dependenciesAbove(repo, folder);
  const suppliers = [program, `${program}-cli`, `@${program}/cli`, ...textsAt(PACKAGE_OF, program)];
  if (suppliers.some((name) => dependencies.includes(name))) return HOLDS;
  if (SCRIPT_LIKE.test(program)) return undefined;
  const stem = program.split('-')[0] as string;
  const likely = dependencies.find((name) => name.split(/[@/-]/).includes(stem));
  return likely === undefined ? undefined : unknown(`${program} may be a program of ${likely}`);
}

const allManifests = (repo: Repo): string[] =>
  repo.files.filter((path) => path.endsWith('package.json') && /^(?!.*node_modules\/)(.*\/)?package\.json$/.test(path));

export const manifestsUnder = (repo: Repo, folder: string): string[] =>
  repo.once(allManifests).filter((path) => isUnder(path, folder) && !/(^|\/)_*fixtures_*\//.test(path));

export const packageName = (repo: Repo, file: string): string => String(readData(repo, file)?.name ?? folderOf(file));

/** The manifests of the packages that a filter names, by name, folder or glob. */
export function selectMembers(repo: Repo, cwd: string, filter: string): string[] {
  const selector = filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g, '').replace(/^\{(.*)\}$/, './$1') || '*';
  const folder = pathFrom(cwd, selector);
  if (folder && repo.hasFile(inFolder(folder, 'package.json'))) return [inFolder(folder, 'package.json')];
  const matchesName = picomatch(selector, { bash: true });
  const matchesFolder = picomatch(folder ?? selector);
  return manifestsUnder(repo, '.').filter((file) => {
    const name = packageName(repo, file);
    return matchesName(name) || matchesName(nameOf(name)) || matchesFolder(folderOf(file));
  });
}
