import { folderOf, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { listAt, readCode, readJson, textAt } from '../data-files.js';
import { filesAbove } from '../find-files.js';
import { isTestFile, sourceFiles } from '../own-code.js';
import type { Ecosystem, ManifestContents, Requirement } from './ecosystem.js';

const SOURCE = /\.(c|cc|cpp|cxx|h|hpp)$/;
/** Found by the build, but part of the system or of the tool chain. */
const SYSTEM = /^(threads|pkgconfig|git|doxygen|perl|python\w*|m|c|dl|rt|p?thread|socket|nsl|atomic|stdc|gcc|ws2_32)$/i;
const TEST_LIBRARY = /\b(gtest|gmock|catch2|doctest|cmocka)(?:\b|_main)/gi;

/** One requirement for each match. The groups `name` and `range` say what it is. */
const matchesIn = (code: string, pattern: RegExp, use: Requirement['use'] = 'runtime'): Requirement[] =>
  [...code.matchAll(pattern)].flatMap(({ groups: { name, range } = {} }) =>
    name && !SYSTEM.test(name) ? [{ name, range, use }] : [],
  );

function readCMake(repo: Repo, path: string): ManifestContents {
  const code = readCode(repo, path, '#');
  const name = /^[ \t]*project\s*\(\s*"?([\w.+-]+)/im.exec(code)?.[1];
  const isTop = filesAbove(repo, path, 'CMakeLists.txt').length === 1;
  const use = isTestFile(path) ? 'dev' : 'runtime';
  const links = code.match(/\b(target_link_libraries|add_subdirectory)\s*\([^)]*/gi)?.join('\n') ?? '';
  const minimum = /cmake_minimum_required\s*\(\s*VERSION\s+(\d+(?:\.\d+)*)/i.exec(code)?.[1];
  return {
    name: isTop ? name : undefined,
    isPackage: isTop && use !== 'dev',
    requirements: [
      ...(isTop ? [{ name: 'cmake', range: minimum && `>=${minimum}`, use: 'platform' as const }] : []),
      ...matchesIn(code, /\bfind_package\s*\(\s*(?<name>[\w+-]+)(?=[\s)])(?:\s+(?<range>\d[\d.]*))?/gi, use).map(
        (found) => ({ ...found, range: found.range && `>=${found.range}` }),
      ),
      ...matchesIn(
        code,
        /\b(?:FetchContent_Declare\s*\(|CPMAddPackage\s*\(\s*NAME)\s*(?<name>[\w-]+)(?=\s)(?:[^)]{0,1000}?\b(?:GIT_TAG|VERSION)\s+v?(?<range>\d+\.[\d.]+))?/gi,
        use,
      ),
      ...matchesIn(code, /\bCPMAddPackage\s*\(\s*"\w+:[\w.-]+\/(?<name>[\w.-]+)[@#]v?(?<range>\d+\.[\d.]+)?/gi, use),
      ...matchesIn(code, /\bpkg_check_modules\s*\(\s*\w+\s+(?:[A-Z_]+\s+)*"?(?<name>[a-z][\w.+-]*)/g, use),
      // A test library is often vendored, and shows only where it is linked.
      ...[...links.matchAll(TEST_LIBRARY)].map(([, library = '']): Requirement => ({ name: library, use: 'dev' })),
    ],
  };
}

function readAutoconf(repo: Repo, path: string): ManifestContents {
  const code = readCode(repo, path, '#').replace(/\bdnl\b.*/g, '');
  return {
    name: /\bAC_INIT\(\s*\[?([\w.+-]+)\]?\s*,/.exec(code)?.[1],
    requirements: [
      { name: 'autoconf', use: 'platform' },
      ...(code.includes('AM_INIT_AUTOMAKE') ? [{ name: 'automake', use: 'dev' as const }] : []),
      ...matchesIn(code, /\bPKG_CHECK_MODULES\([^,]{0,100},\s*\[?(?<name>[\w.+-]+)(?: *(?<range>>?= *[\d.]+))?/g),
      ...matchesIn(code, /\bAC_CHECK_LIB\(\s*\[?(?<name>[\w+-]+)/g),
    ],
  };
}

function readMeson(repo: Repo, path: string): ManifestContents {
  const code = readCode(repo, path, '#');
  const name = /^project\s*\(\s*'([^']+)'/m.exec(code)?.[1];
  const found = matchesIn(
    code,
    /\bdependency\s*\(\s*'(?<name>[^']+)'(?:[^)]{0,1000}?\bversion\s*:\s*'(?<range>[^']+))?/g,
  );
  return {
    name,
    isPackage: Boolean(name),
    requirements: name ? [{ name: 'meson', use: 'platform' }, ...found] : found,
  };
}

function readMakefile(repo: Repo, path: string): ManifestContents | undefined {
  // Projects in every language keep their chores in a Makefile.
  const files = sourceFiles(repo);
  if (files.filter((file) => SOURCE.test(file)).length < files.length / 4) return undefined;
  if (filesAbove(repo, path, 'CMakeLists.txt', 'configure.ac', 'meson.build').length > 0) return undefined;
  const isTop = filesAbove(repo, path, nameOf(path)).length === 1 && !isTestFile(path);
  const flags =
    readCode(repo, path, '#')
      .match(/^.*(LIBS|LDFLAGS)\b.*=.*/gm)
      ?.join('\n') ?? '';
  const libraries = matchesIn(flags, /[\s=]-l(?<name>[\w-]+)/g);
  return { isPackage: isTop, requirements: isTop ? [{ name: 'make', use: 'platform' }, ...libraries] : libraries };
}

const readVcpkg = (repo: Repo, path: string): ManifestContents => ({
  isPackage: false,
  requirements: listAt(readJson(repo, path), 'dependencies').map((entry) => {
    const minimum = textAt(entry, 'version>=');
    return { name: textAt(entry) ?? textAt(entry, 'name') ?? '', range: minimum && `>=${minimum}`, use: 'runtime' };
  }),
});

const readConan = (repo: Repo, path: string): ManifestContents => ({
  isPackage: false,
  requirements: matchesIn(readCode(repo, path, '#'), /(?:^|["'])(?<name>[a-z][\w.+-]*)\/(?<range>\d+\.[\w.]+)/gm),
});

const READERS: Record<string, (repo: Repo, path: string) => ManifestContents | undefined> = {
  'CMakeLists.txt': readCMake,
  'configure.ac': readAutoconf,
  'meson.build': readMeson,
  'vcpkg.json': readVcpkg,
  'conanfile.txt': readConan,
  'conanfile.py': readConan,
};

export const cpp: Ecosystem = {
  name: 'cpp',
  manifests: /(^|\/)(CMakeLists\.txt|configure\.ac|meson\.build|vcpkg\.json|conanfile\.(txt|py)|(GNUm|M|m)akefile)$/,
  read(repo, path) {
    // With no C near it, it builds something else.
    if (!repo.filesUnder(folderOf(folderOf(path))).some((file) => SOURCE.test(file))) return undefined;
    const declared = (READERS[nameOf(path)] ?? readMakefile)(repo, path);
    const [listed] = filesAbove(repo, path, 'vcpkg.json', 'conanfile.txt', 'conanfile.py');
    return declared && { ...declared, manager: listed ? (listed.endsWith('.json') ? 'vcpkg' : 'conan') : null };
  },
};
