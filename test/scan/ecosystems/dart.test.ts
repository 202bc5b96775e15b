import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

const PUBSPEC =
  'name: notes\nenvironment:\n  sdk: ^3.5.0\ndependencies:\n  flutter:\n    sdk: flutter\n  http: ^1.2.0\n';
const HOST = {
  'android/settings.gradle': '',
  'android/build.gradle': "plugins { id 'com.android.library' }\n",
  'linux/CMakeLists.txt': 'project(runner LANGUAGES CXX)\nfind_package(PkgConfig REQUIRED)\n',
};

test("a Flutter app's host folders are neither packages nor part of its stack", async () => {
  const lock = 'packages:\n  http:\n    dependency: "direct main"\n    source: hosted\n    version: "1.2.2"\n';
  const { stack, packages } = await stackOf({ 'pubspec.yaml': PUBSPEC, 'pubspec.lock': lock, ...HOST });
  expect(stack).toEqual({ dart: '^3.5.0', flutter: null, http: '1.2.2' });
  expect(packages).toEqual({ '.': 'pub' });
});

test("a plugin's native code is its own", async () => {
  const { packages } = await stackOf({ 'pubspec.yaml': `${PUBSPEC}flutter:\n  plugin:\n    platforms: {}\n`, ...HOST });
  expect(Object.keys(packages)).toContain('android');
});
