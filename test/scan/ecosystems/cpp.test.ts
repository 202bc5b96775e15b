import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads what CMake finds, fetches and links for tests', async () => {
  const { stack, packages } = await stackOf({
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.20...3.28)\nproject(shop)\nfind_package(Threads)\nfind_package(Boost 1.80 REQUIRED)\n# find_package(Qt5)\nFetchContent_Declare(json\n GIT_TAG v3.11.3)',
    'test/CMakeLists.txt': 'project(t)\nfind_package(shop)\ntarget_link_libraries(t gtest_main)',
    'vcpkg.json': { dependencies: ['zlib'] },
    'a.cc': '',
  });
  expect(stack).toEqual({ cmake: '>=3.20', Boost: '>=1.80', json: '3.11.3', gtest: null, zlib: null });
  expect(packages).toEqual({ '.': 'vcpkg' });
});

test.each([
  ['configure.ac', 'AC_INIT([a], [1])\nPKG_CHECK_MODULES([Z], [curl >= 8.0])', { autoconf: null, curl: '>= 8.0' }],
  ['meson.build', "project('a', 'c')\ndependency('curl', version: '>=8')", { meson: null, curl: '>=8' }],
  ['Makefile', 'LDLIBS = -lm -lcurl\nall:\n\tls -la', { make: null, curl: null }],
])('reads %s', async (file, text, stack) => {
  expect(await stackOf({ [file]: text, 'a.c': '' })).toEqual({ stack, packages: { '.': null }, skipped: {} });
});

test('a Makefile in a project with no C is no manifest', async () => {
  expect((await stackOf({ Makefile: 'all:', 'a.py': '' })).packages).toEqual({});
});
