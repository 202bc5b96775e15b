import type { Repo } from '../../../repo/repo.js';
import { fileIn, textIn } from '../../find-files.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS } from '../verdicts.js';

function buildAndTest(repo: Repo, folder: string): (string | false)[] {
  const cmake = textIn(repo, folder, 'CMakeLists.txt');
  const has = (name: string) => fileIn(repo, folder, [name]);
  if (cmake) {
    const build = 'cmake -B build && cmake --build build';
    return [
      build,
      /enable_testing|include ?\(CTest|add_subdirectory ?\(tests?\b/i.test(cmake) &&
        `${build} && ctest --test-dir build`,
    ];
  }
  if (has('meson.build')) return ['compile', 'test'].map((verb) => `meson setup build && meson ${verb} -C build`);
  if (!has('Makefile.am')) return [];
  const bootstrap = ['autogen.sh', 'bootstrap', 'bootstrap.sh', 'buildconf'].find(has);
  const configure = has('configure')
    ? './configure'
    : `${bootstrap ? `./${bootstrap}` : 'autoreconf -i'} && ./configure`;
  return [`${configure} && make`, `${configure} && make check`];
}

export const native: Toolchain = {
  sources: /\.(c|cc|cpp|cxx|h|hpp)$/,
  manifests: ['CMakeLists.txt', 'meson.build', 'configure.ac', 'Makefile'],
  spansPackages: true,
  tools: [
    { call: /^(ctest|meson test|make (-\S+ )*check$)/, kind: 'test', narrow: / -[RLT] / },
    { call: /^(clang-tidy|cppcheck|clang-format(?!.* -i\b))\b/, kind: 'lint' },
    { call: /^git clang-format --diff/, kind: 'lint', narrow: ALWAYS },
    { call: /^clang-format\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^(cmake --build|meson compile)\b|^make$/, kind: 'build' },
  ],
  usual: (repo, folder) => [
    ...buildAndTest(repo, folder),
    fileIn(repo, folder, ['.clang-format']) && 'git clang-format --diff',
  ],
  programs: /^(cmake|ctest|meson)$/,
  check: () => HOLDS,
  oneTest: [
    {
      call: /^make .*check$/,
      isExact: true,
      files: /^Makefile\.am$/,
      declaration: /^TESTS\s*\+?=[\s\\]*([\w./-]+)\s/m,
      command: ({ name }) => `make check TESTS=${name}`,
    },
    {
      call: /^ctest/,
      files: /(^|\/)tests?\/CMakeLists\.txt$/,
      declaration: /^\s*add_(?:\w+_)?test\(\s*(?:NAME\s+)?([a-z][\w-]+)[\s)]/m,
      command: ({ name }) => `ctest --test-dir build -R ${name}`,
    },
  ],
};
