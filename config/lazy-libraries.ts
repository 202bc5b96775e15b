import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];
type Esbuild = Parameters<Plugin['setup']>[0]['esbuild'];

/**
 * Builds each of these imports into a file of its own under `libraries/`, which is loaded when one of its exports is first
 * used. Source imports them as usual. Node parses all of a file before it runs any, and most verbs use few libraries.
 */
export function lazyLibraries(outDir: string, imports: string[], plugins: Plugin[]): Plugin {
  const fileOf = (path: string) => `libraries/${/[\w-]+/.exec(path)?.[0]}.cjs`;
  const built = new Map<string, Promise<string[]>>();
  /** Gives the names of its exports. */
  async function buildLibrary(esbuild: Esbuild, path: string, resolveDir: string): Promise<string[]> {
    const outfile = resolve(outDir, fileOf(path));
    await esbuild.build({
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
    return Object.keys(createRequire(outfile)(outfile)).filter((name) => name !== '__esModule');
  }
  return {
    name: 'lazy-libraries',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, namespace, resolveDir, pluginData }) => {
        if (namespace === 'getters') return { path, external: true };
        if (namespace === 'library') return { path, namespace: 'getters', pluginData };
        return imports.includes(path) ? { path, namespace: 'library', pluginData: resolveDir } : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'library' }, async ({ path, pluginData: resolveDir }) => {
        if (!built.has(path)) built.set(path, buildLibrary(build.esbuild, path, resolveDir));
        const names = (await built.get(path)) as string[];
        // Naming the exports keeps a misspelt import an error at build time.
        return { contents: `export { ${names.join(', ')} } from '${path}';`, pluginData: names };
      });
      // esbuild reads a CommonJS export at each use, so a getter defers the load.
      build.onLoad({ filter: /./, namespace: 'getters' }, ({ path, pluginData: names }) => ({
        contents: `
          let library;
          Object.defineProperty(exports, '__esModule', { value: true });
          for (const name of ${JSON.stringify(names)}) {
            const get = () => (library ??= require('../${fileOf(path)}'))[name];
            Object.defineProperty(exports, name, { enumerable: true, get });
          }`,
      }));
    },
  };
}
