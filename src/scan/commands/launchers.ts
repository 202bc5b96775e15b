import { parseArguments, valuesOf } from './shell.js';

/** Programs that only start another, with the options of theirs that take a value. */
const LAUNCHERS: [start: RegExp, valued: RegExp][] = [
  [/^(npx|bunx|pnpx|uvx|(npm|pnpm|yarn|bun) (exec|dlx|x)|pipx run)(?= )/, /^(-p|--package|--from|--with|--python)$/],
  [
    /^(uv|poetry|pipenv|rye) run(?= )/,
    /^(-p|--(python|with|with-requirements|group|only-group|no-group|extra|package|project|directory|env-file|resolution))$/,
  ],
  [/^((bundle|composer|mise) exec|timeout \d+[smh]?)(?= )/, /^$/],
  [/^(python[\d.]*|py)( -[WX] ?\S+| -[Ibu]+)* -m(?= )/, /^$/],
  [/^coverage run(?=.* -m )/, /^--(source|rcfile|include|omit|data-file)$/],
  [/^(xvfb-run|nyc|c8|dotenv|corepack)(?= )/, /^(-[erscnx]|--(reporter|exclude|include|server-args))$/],
];

const PROGRAM_PATH =
  /^(?:\.\/)?(?:node_modules\/\.bin|vendor\/bin|\.?venv\/bin|bin(?=\/(?:php(?:unit|stan|cs|cbf|-cs-fixer)|psalm)$))\//;

/** The call that does the work: `uv run python -m pytest -q` gives `pytest -q`. */
export function withoutLauncher(words: string[]): { words: string[]; folder: string } {
  const line = words.join(' ');
  for (const [start, valued] of LAUNCHERS) {
    const launcher = start.exec(line)?.[0];
    const parsed = launcher ? parseArguments(words.slice(launcher.split(' ').length), valued, 1) : undefined;
    if (!parsed || parsed.operands.length === 0) continue;
    const inner = withoutLauncher(parsed.operands);
    return { words: inner.words, folder: valuesOf(parsed, '--directory')[0] ?? inner.folder };
  }
  return { words: words.map((word, index) => (index === 0 ? word.replace(PROGRAM_PATH, '') : word)), folder: '.' };
}

const INTERPRETER = /^((ba|z)?sh|source|\.|pwsh|python[\d.]*|node|tsx|ts-node|ruby|php|perl|elixir)$/;

/** The script file that a call runs, as it is written, and the arguments that follow it. */
export function scriptOf(words: string[]): { path: string; args: string[] } | undefined {
  const [program = '', ...rest] = words;
  if (/^[\w.@-][\w.@ -]*[/\\]|\.(sh|py)$/.test(program)) return { path: program, args: rest };
  if (!INTERPRETER.test(program) || rest.some((word) => /^(-[cmp]|--eval|--test|--run)$/.test(word))) return undefined;
  const [path, ...args] = parseArguments(rest, /^(-r|-o|--require|--import|--loader|--env-file)$/, 1).operands;
  return path && /^[^\s()]*(\/[\w.-]+|\.\w+)$|^artisan$/.test(path) ? { path, args } : undefined;
}
