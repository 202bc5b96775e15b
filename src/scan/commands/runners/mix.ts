import { captures } from '../../captures.js';
import type { TaskRunner } from '../runner.js';
import { HOLDS } from '../verdicts.js';

const BUILT_IN = /^(test|compile|format|run|clean|release|xref|deps(\..+)?)$/;
const ALIAS = /(?:"([\w.-]+)"|(\w+)):\s*(\[(?:"(?:[^"\\]|\\.)*"|[^\]"])*\]|"[^"]*"|&\w+)/g;

/** https://hexdocs.pm/mix/Mix.html#module-aliases */
export const mix: TaskRunner = {
  name: 'mix',
  noun: 'alias',
  programs: ['mix'],
  files: ['mix.exs'],
  searchesUpward: false,
  parseCall: (words) => ({
    names: words.slice(1, 2),
    args: words.slice(2),
    ifMissing: (name) => (BUILT_IN.test(name) ? HOLDS : undefined),
  }),
  read(repo, file) {
    const text = repo.read(file);
    if (text === undefined) return undefined;
    const aliases = /^( *)defp? aliases(?:\(\))? do\n([\s\S]*?)\n\1end/m.exec(text)?.[2] ?? '';
    const tasks = [...aliases.matchAll(ALIAS)].map(([, quoted, bare, steps = '']) => ({
      name: (quoted ?? bare) as string,
      file,
      body: captures(steps, /"((?:[^"\\]|\\.)*)"/g)
        .map((step) => `mix ${step}`)
        .join('\n'),
    }));
    return { tasks, whyIncomplete: 'a dependency or a module may define it' };
  },
  prefix: () => 'mix',
};
