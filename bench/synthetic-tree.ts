import { execFileSync } from 'node:child_process';

const SOURCES = 12;
const FIXTURES = 80;
const COMMITS_PER_PACKAGE = 3;

const sourceOf = (name: string, file: number, edition = 0): string =>
  [
    `import { step${(file + 1) % SOURCES} } from './${name}-${(file + 1) % SOURCES}.js';`,
    ...Array.from({ length: 80 }, (_, line) => `export const step${line} = (input: number) => input + ${edition};`),
  ].join('\n');

function filesOf(name: string): [string, string][] {
  const manifest = {
    name,
    scripts: { test: 'vitest run' },
    dependencies: { zod: '^4.0.0', [`for-${name}`]: '^1.0.0' },
  };
  return [
    [`packages/${name}/package.json`, JSON.stringify(manifest)],
    ...Array.from({ length: SOURCES }, (_, file): [string, string] => [
      `packages/${name}/src/${name}-${file}.ts`,
      sourceOf(name, file),
    ]),
    ...Array.from({ length: 2 * FIXTURES }, (_, file): [string, string] => [
      `packages/${name}/test/fixtures/case-${file >> 1}/${file % 2 ? 'output' : 'input'}.js`,
      `run(${file});\n`,
    ]),
  ];
}

function commitOf(subject: string, time: number, files: [string, string][]): string {
  const changes = files.map(([path, text]) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`);
  const header = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_700_000_000 + time} +0000`;
  return `${header}\ndata ${subject.length}\n${subject}\n${changes.join('')}`;
}

/** Makes a monorepo whose files, manifests and commits all grow with `packages`, and returns how many files it has. */
export function buildTree(root: string, packages: number): number {
  const names = Array.from({ length: packages }, (_, index) => `part${index}`);
  const manifest = { name: 'tree', workspaces: ['packages/*'], scripts: { test: 'vitest run' } };
  const files: [string, string][] = [['package.json', JSON.stringify(manifest)], ...names.flatMap(filesOf)];
  const edits = Array.from({ length: packages * COMMITS_PER_PACKAGE }, (_, index) => {
    const name = names[index % packages] as string;
    const changed = [0, 1].map((file): [string, string] => [
      `packages/${name}/src/${name}-${file}.ts`,
      sourceOf(name, file, index + 1),
    ]);
    return commitOf(`Fix ${name}`, index + 1, changed);
  });
  execFileSync('git', ['init', '-q', '-b', 'main', root]);
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: root,
    input: [commitOf('Start', 0, files), ...edits].join(''),
  });
  execFileSync('git', ['reset', '-q', '--hard'], { cwd: root });
  return files.length;
}
