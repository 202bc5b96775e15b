import { relative, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * Modules that must start quickly, by the part that holds them. Node parses all of a file before it runs any, so a part
 * has its own copy of just the code that it uses. State in a module is therefore not shared between parts.
 */
const QUICK_PARTS: Record<string, string[]> = {
  main: ['src/cli/main.ts'],
  check: ['src/features/check/verb.ts', 'src/hooks/session-start.ts'],
  hook: ['src/cli/hook-verb.ts'],
  scan: ['src/features/scan/verb.ts'],
  settings: ['src/repo/settings-schema.ts'],
};
/** What else `import()` asks for in these folders goes into one part, `rest`. */
const ENTRY_LAYERS = /^src\/(cli|hooks|features)\//;
/** There is one copy of this, so that `instanceof` knows an error from any part. */
const ERRORS = 'src/errors.ts';

const sourceOf = (folder: string, path: string) =>
  relative('.', resolve(folder, path)).replaceAll('\\', '/').replace(/\.js$/, '.ts');

/** Builds the CLI into `cli/`, as CommonJS, which Node loads sooner. A part maps the path of a module to its loader. */
export function cliParts(outDir: string, plugins: Plugin[]): Plugin {
  const rest = new Set<string>();
  const partOf = (source: string) => Object.keys(QUICK_PARTS).find((name) => QUICK_PARTS[name]?.includes(source));

  const links = (own: string): Plugin => ({
    name: 'links',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, kind, namespace, resolveDir }) => {
        if (namespace === 'link') return { path, external: true };
        const source = sourceOf(resolveDir, path);
        if (source === ERRORS && own !== 'errors') return { path: './errors.cjs', external: true };
        if (kind !== 'dynamic-import' || own === 'rest') return undefined;
        const part = partOf(source) ?? (ENTRY_LAYERS.test(source) ? 'rest' : own);
        if (part === 'rest') rest.add(source);
        return part === own ? undefined : { path: source, namespace: 'link', pluginData: part };
      });
      // `import()` gives what a module's `then` gives, so the link need not know the names of the exports.
      build.onLoad({ filter: /./, namespace: 'link' }, ({ path, pluginData: part }) => ({
        contents: `export const then = (give) => give(require('./${part}.cjs')['${path}']());`,
      }));
    },
  });

  return {
    name: 'cli-parts',
    setup({ esbuild, onStart }) {
      const buildPart = (name: string, contents: string) =>
        esbuild.build({
          stdin: { contents, resolveDir: resolve('.') },
          outfile: resolve(outDir, `cli/${name}.cjs`),
          plugins: [links(name), ...plugins],
          bundle: true,
          platform: 'node',
          target: 'node20',
          // Names stay, so that a stack trace can be read.
          minifyWhitespace: true,
          minifySyntax: true,
          lineLimit: 200,
          define: { 'import.meta.url': 'entryUrl' },
          banner: {
            js: "'use strict';\nconst entryUrl = require('node:url').pathToFileURL(__dirname + '/../agent-team.mjs');",
          },
        });
      const loaders = (sources: string[], load: (source: string, index: number) => string) =>
        `module.exports = { ${sources.map((source, index) => `'${source}': () => ${load(source, index)}`)} };`;
      onStart(async () => {
        await buildPart('errors', `export * from './${ERRORS}';`);
        for (const [name, sources] of Object.entries(QUICK_PARTS)) {
          const imports = sources.map((source, index) => `import * as source${index} from './${source}';`);
          await buildPart(name, imports.join('') + loaders(sources, (_, index) => `source${index}`));
        }
        await buildPart(
          'rest',
          loaders([...rest].sort(), (source) => `require('./${source}')`),
        );
      });
    },
  };
}
