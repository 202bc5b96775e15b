import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('follows the catalog, variables and convention plugins, and leaves out unused entries', async () => {
  const { stack, packages } = await stackOf({
    'settings.gradle.kts': 'rootProject.name = "shop"\ninclude(":app")',
    'gradle.properties': 'okioVersion=3.9.0',
    'gradle/libs.versions.toml': `[versions]\nroom = "2.8.3"
      [libraries]\nroom-runtime = { group = "x", name = "room", version.ref = "room" }\nhttp = "x:http:5.0"\nunused = "x:unused:1"
      [bundles]\nnet = ["http"]\n[plugins]\nksp = { id = "com.ksp", version = "2.3" }`,
    'app/build.gradle.kts': `plugins { alias(libs.plugins.ksp) }
      implementation(libs.bundles.net)
      // implementation(libs.unused)
      api("x:okio:$okioVersion")
      api(project(":core:data"))`,
    'build-logic/src/main/kotlin/Room.kt': '"implementation"(libs.findLibrary("room.runtime").get())',
  });
  expect(stack).toEqual({ 'com.ksp': '2.3', 'x:http': '5.0', 'x:okio': '3.9.0', 'x:room': '2.8.3', gradle: null });
  expect(packages).toEqual({ '.': 'gradle', app: 'gradle' });
});

test('a stray build file with no settings and no code is no package', async () => {
  const found = await stackOf({ 'packaging/build.gradle': "classpath 'com.android:gradle:4.1'", 'a.cc': '' });
  expect(found).toEqual({ stack: {}, packages: {}, skipped: {} });
});
