import { readFileSync, realpathSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { cliParts } from './config/cli-parts.js';
import { lazyLibraries } from './config/lazy-libraries.js';
import { licences } from './config/licences.js';
import { precompileTemplate } from './config/precompile-template.js';
import { LANGUAGES } from './src/scan/linguist-data.js';

const outDir = process.env.BUNDLE_DIR ?? 'scripts';

const LAZY = [
  './linguist-data.js',
  './jsx-text.js',
  './stream-modes.js',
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

const notices = licences(outDir, ['linguist-languages']);

const shared = {
  outDir,
  platform: 'node',
  target: 'node20',
  splitting: false,
  noExternal: [/./],
  silent: true,
  esbuildPlugins: [
    notices.plugin,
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
      // Loading it takes 5 ms, and most runs make no digest.
      name: 'crypto',
      setup(build) {
        build.onResolve({ filter: /^node:crypto$/ }, ({ path }) => ({ path, namespace: 'crypto' }));
        build.onLoad({ filter: /./, namespace: 'crypto' }, () => ({
          contents: "export const createHash = (name) => require('crypto').createHash(name);",
        }));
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
    entry: { 'agent-team': 'src/cli/entry.ts' },
    format: 'esm',
    esbuildPlugins: [cliParts(outDir, [lazyLibraries(outDir, LAZY, shared.esbuildPlugins), ...shared.esbuildPlugins])],
    outExtension: () => ({ js: '.mjs' }),
    onSuccess: notices.write,
  },
  // CommonJS, as Node starts it sooner.
  {
    ...shared,
    entry: { hook: 'src/hooks/gate.ts', guard: 'src/hooks/guard.ts', brief: 'src/hooks/brief.ts' },
    format: 'cjs',
    outExtension: () => ({ js: '.cjs' }),
  },
]);
