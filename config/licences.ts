import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Bundling strips the libraries' notices, and their licences ask that those go with every copy. */
export function licences(outDir: string, inlined: string[]): { plugin: Plugin; write(): Promise<void> } {
  const folders = new Set(inlined.map((name) => realpathSync(join('node_modules', name))));
  return {
    plugin: {
      name: 'licences',
      setup(build) {
        build.onLoad({ filter: /node_modules/ }, ({ path }) => {
          folders.add(path.replace(/^(.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+).*/, '$1'));
          return undefined;
        });
      },
    },
    async write() {
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      writeFileSync(
        join(outDir, 'LICENSES.txt'),
        `The bundle in this folder holds these libraries.\n\n${notices.join('\n\n')}\n`,
      );
    },
  };
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : `Licence: ${license}`;
  return `=== ${name} ${version} ===\n\n${text}`;
}
