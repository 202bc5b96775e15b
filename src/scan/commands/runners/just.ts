import { folderOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { captures } from '../../captures.js';
import type { RunnerTask, TaskList, TaskRunner } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';
import { unknown } from '../verdicts.js';

const RECIPE =
  /^@?([A-Za-z_][\w-]*)((?:[ \t](?:'[^'\n]*'|"[^"\n]*"|[^:\n'"])*)?):(?!=)(.*)((?:\n(?:[ \t].*)?(?=\n|$))*)/gm;

function recipesIn(text: string, file: string): RunnerTask[] {
  const variables = new Map([...text.matchAll(/^(\w+)\s*:=\s*(['"])(.*)\2$/gm)].map((match) => [match[1], match[3]]));
  return [...text.matchAll(RECIPE)].map(([, name = '', parameters = '', needs = '', lines = '']) => {
    const needed =
      needs
        .replace(/#.*/, '')
        .replace(/\((\S+)[^)]*\)/g, '$1')
        .match(/[\w-]+/g) ?? [];
    const recipe = lines
      .replace(/^[ \t]+[@-]*/gm, '')
      .replace(/\{\{ *(\w+) *\}\}/g, (whole, key) => variables.get(key) ?? whole);
    const needsArguments = /^\s+[+$]?[\w-]+(\s|$)/.test(parameters);
    return { name, file, body: [...needed.map((other) => `just ${other}`), recipe].join('\n').trim(), needsArguments };
  });
}

function read(repo: Repo, file: string, seen: string[] = []): TaskList | undefined {
  const text = seen.includes(file) ? '' : repo.read(file);
  if (text === undefined) return undefined;
  const imported = captures(text, /^import\??\s+['"](.+?)['"]/gm).map((path) =>
    read(repo, pathFrom(folderOf(file), path) ?? '', [...seen, file]),
  );
  const aliases = [...text.matchAll(/^alias\s+(\S+)\s*:=\s*(\S+)/gm)].map(([, name = '', target]) => ({
    name,
    file,
    body: `just ${target}`,
  }));
  const isIncomplete =
    /^(mod\??\s+[\w-]+\s*($|['"])|set fallback)/m.test(text) || imported.some((list) => !list || list.whyIncomplete);
  return {
    tasks: [...recipesIn(text, file), ...aliases, ...imported.flatMap((list) => list?.tasks ?? [])],
    ...(isIncomplete && { whyIncomplete: 'it takes recipes from elsewhere' }),
  };
}

/** https://just.systems/man/en/ */
export const just: TaskRunner = {
  name: 'just',
  noun: 'recipe',
  programs: ['just'],
  files: ['Justfile', '.justfile', 'JUSTFILE', 'justfile'],
  searchesUpward: true,
  parseCall(words) {
    const parsed = parseArguments(words.slice(1), /^(-f|--justfile|-d|--working-directory)$/, 1);
    const [name, ...args] = parsed.operands;
    if (/[=/]/.test(name ?? '') || parsed.options.has('--set')) return unknown('only just can tell its recipe');
    return { names: name ? [name] : [], args, file: valuesOf(parsed, '-f', '--justfile')[0] };
  },
  read,
  prefix: () => 'just',
};
