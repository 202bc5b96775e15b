import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/**
 * Builds each of these imports into a file of its own under `libraries/`, which is loaded when one of its exports is first
 * used. Source imports them as usual. Node parses all of a file before it runs any, and most verbs use few libraries.
 */
export function lazyLibraries(outDir: string, imports: string[], plugins: Plugin[]): Plugin {
  const fileOf = (path: string) => `libraries/${/[\w-]+/.exec(path)?.[0]}.cjs`;
  return {
    name: 'lazy-libraries',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, namespace, resolveDir, pluginData }) => {
        if (namespace === 'getters') return { path, external: true };
        if (namespace === 'library') return { path, namespace: 'getters', pluginData };
        return imports.includes(path) ? { path, namespace: 'library', pluginData: resolveDir } : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'library' }, async ({ path, pluginData: resolveDir }) => {
        const outfile = resolve(outDir, fileOf(path));
        await build.esbuild.build({
          stdin: { contents: `import * as all from '${path}'; module.exports = all;`, resolveDir },
          outfile,
          plugins,
          bundle: true,
          minify: true,
          lineLimit: 500,
          platform: 'node',
          target: 'node20',
          mainFields: ['module', 'main'],
        });
        const names = Object.keys(createRequire(outfile)(outfile)).filter((name) => name !== '__esModule');
        // Naming the exports keeps a misspelt import an error at build time.
        return { contents: `export { ${names.join(', ')} } from '${path}';`, pluginData: names };
      });
      // esbuild reads a CommonJS export at each use, so a getter defers the load.
      build.onLoad({ filter: /./, namespace: 'getters' }, ({ path, pluginData: names }) => ({
        contents: `
          let library;
          Object.defineProperty(exports, '__esModule', { value: true });
          for (const name of ${JSON.stringify(names)}) {
            const get = () => (library ??= require('./${fileOf(path)}'))[name];
            Object.defineProperty(exports, name, { enumerable: true, get });
          }`,
      }));
    },
  };
}
