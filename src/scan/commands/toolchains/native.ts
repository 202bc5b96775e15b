import type { Repo } from '../../../repo/repo.js';
import { fileIn, textIn } from '../../find-files.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS } from '../verdicts.js';

const DEFINES_TESTS = /enable_testing|include ?\(CTest|add_subdirectory ?\(tests?\b/i;

function buildAndTest(repo: Repo, folder: string): string | false {
  const cmake = textIn(repo, folder, 'CMakeLists.txt');
  const has = (name: string) => fileIn(repo, folder, [name]);
  if (cmake) return DEFINES_TESTS.test(cmake) && 'cmake -B build && cmake --build build && ctest --test-dir build';
  if (has('meson.build')) return 'meson setup build && meson test -C build';
  if (!has('Makefile.am')) return false;
  const bootstrap = ['autogen.sh', 'bootstrap', 'bootstrap.sh', 'buildconf'].find(has);
  const preparation = has('configure') ? '' : `${bootstrap ? `./${bootstrap}` : 'autoreconf -i'} && `;
  return `${preparation}./configure && make check`;
}

export const native: Toolchain = {
  language: 'C/C++',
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
  usualTest: buildAndTest,
  programs: /^(cmake|ctest|meson)$/,
  check: () => HOLDS,
};
