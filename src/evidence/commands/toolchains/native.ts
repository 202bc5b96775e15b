import { fileIn, textIn } from '../places.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS } from '../verdicts.js';

export const native: Toolchain = {
  sources: /\.(c|cc|cpp|cxx|h|hpp)$/,
  manifests: ['CMakeLists.txt', 'meson.build', 'configure.ac', 'Makefile'],
  spansPackages: true,
  tools: [
    { call: /^(ctest|meson test|make (-\S+ )*check$)/, kind: 'test', narrow: / -[RLT] / },
    { call: /^(clang-tidy|cppcheck|clang-format(?!.* -i\b))\b/, kind: 'lint' },
    { call: /^clang-format\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^(cmake --build|meson compile)\b/, kind: 'build' },
  ],
  usual(repo, folder) {
    const cmake = textIn(repo, folder, 'CMakeLists.txt');
    const build = 'cmake -B build && cmake --build build';
    if (cmake)
      return [
        build,
        /enable_testing|include ?\(CTest|add_subdirectory ?\(tests?\b/i.test(cmake) &&
          `${build} && ctest --test-dir build`,
      ];
    if (fileIn(repo, folder, ['meson.build'])) return ['meson setup build && meson test -C build'];
    return [fileIn(repo, folder, ['Makefile.am']) && 'make check'];
  },
  programs: /^(cmake|ctest|meson)$/,
  check: () => HOLDS,
  oneTest: [
    {
      call: /^ctest/,
      files: /(^|\/)tests?\/CMakeLists\.txt$/,
      declaration: /^\s*add_(?:\w+_)?test\(\s*(?:NAME\s+)?([a-z][\w-]+)[\s)]/m,
      spell: ({ name }) => `ctest --test-dir build -R ${name}`,
    },
  ],
};
