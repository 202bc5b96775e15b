import { readFileSync, realpathSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { lazyLibraries } from './config/lazy-libraries.js';
import { precompileTemplate } from './config/precompile-template.js';
import { LANGUAGES } from './src/evidence/linguist-data.js';

const outDir = process.env.BUNDLE_DIR ?? 'scripts';

const LAZY = [
  'diff',
  'fast-glob',
  'fast-xml-parser',
  'gray-matter',
  'handlebars/runtime.js',
  'ignore',
  'jsonc-parser/lib/esm/main.js',
  'marked',
  'minisearch',
  'picomatch',
  'semver',
  'smol-toml',
  'yaml',
];

const shared = {
  outDir,
  platform: 'node',
  target: 'node20',
  // `import()` still defers a module's set-up, and the names of the committed files stay the same.
  splitting: false,
  noExternal: [/./],
  silent: true,
  esbuildPlugins: [
    {
      name: 'handlebars',
      setup(build) {
        build.onLoad({ filter: /\.hbs$/ }, ({ path }) => ({
          contents: precompileTemplate(readFileSync(path, 'utf8')),
        }));
      },
    },
    {
      // The build for Node looks at the environment for every token, and prints to stdout when LOG_STREAM is set.
      name: 'yaml',
      setup(build) {
        build.onResolve({ filter: /^yaml$/ }, () => ({ path: realpathSync('node_modules/yaml/browser/index.js') }));
      },
    },
    {
      name: 'linguist',
      setup(build) {
        build.onLoad({ filter: /linguist-data\.ts$/ }, () => ({
          contents: `export const LANGUAGES = JSON.parse(${JSON.stringify(JSON.stringify(LANGUAGES))});`,
        }));
      },
    },
  ],
} satisfies Options;

export default defineConfig([
  {
    ...shared,
    entry: { 'agent-team': 'src/cli/main.ts' },
    format: 'esm',
    esbuildPlugins: [lazyLibraries(outDir, LAZY, shared.esbuildPlugins), ...shared.esbuildPlugins],
    outExtension: () => ({ js: '.mjs' }),
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
    },
  },
  // CommonJS, as Node starts it sooner.
  {
    ...shared,
    entry: { hook: 'src/hooks/gate.ts', guard: 'src/hooks/guard.ts' },
    format: 'cjs',
    outExtension: () => ({ js: '.cjs' }),
  },
]);
