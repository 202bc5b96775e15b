import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { loadHistory } from '../../src/repo/history.js';
import { Repo } from '../../src/repo/repo.js';
import { mine } from '../../src/scan/miners/index.js';
import { project, scratchFolder } from './project.js';

/** What the miners find in a project. `of` picks the facts of one kind. */
export async function mined(source) {
  const repo = await source.open();
  const result = mine(repo, await loadHistory(repo));
  const failed = [...repo.skipped].filter(([part]) => part.startsWith('the miner'));
  if (failed.length > 0) throw new Error(failed.join('; '));
  return { ...result, repo, of: (kind) => result.facts.filter((fact) => fact.kind === kind) };
}

export const minedFromFiles = (files) => mined(project(files, { git: false }));

/** Every name in every folder, each with a line of code. */
export const grid = (folders, names) =>
  Object.fromEntries(folders.flatMap((folder) => names.map((name) => [`${folder}/${name}`, `// ${folder}\n`])));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Adds commits in one git call. Each is `{ files, subject?, author?, daysLater? }`; a list of paths gets new contents. */
export function addCommits(source, commits) {
  const start = Number(source.git('log', '-1', '--format=%ct'));
  const parent = source.git('rev-parse', 'HEAD');
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map(({ files, subject = 'Change the code', author = 'Test', daysLater = 0 }, index) => {
    const entries = Array.isArray(files)
      ? files.map((file) => [file, `// ${parent} ${index}\n`])
      : Object.entries(files);
    const changes = entries.map(([file, text]) =>
      text === null ? `D ${file}\n` : `M 644 inline ${file}\n${data(text)}`,
    );
    const time = start + index + 1 + daysLater * 86400;
    const from = index === 0 ? `from ${parent}\n` : '';
    return `commit refs/heads/main\ncommitter ${author} <test@example.com> ${time} +0000\n${data(subject)}${from}${changes.join('')}`;
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: source.root, env: source.env, input: stream.join('') });
  source.git('reset', '-q', '--hard');
  return source;
}

export function shallowClone(source, depth = 1) {
  const root = path.join(scratchFolder(), 'clone');
  source.git('clone', '-q', '--no-local', `--depth=${depth}`, source.root, root);
  return { root, open: () => Repo.open(root) };
}
