/** One program that a line of shell starts. */
export interface ShellCall {
  words: string[];
  env: Record<string, string>;
  /** Where `cd` has led by then, from where the shell began; undefined when only running it would tell. */
  folder: string | undefined;
}

const TOKEN =
  /#[^\n]*|\\\n|\d?(?:>>?|<<?-?|&>)&?[ \t]*(?:"[^"\n]*"|[^\s;&|()]*)|&&|\|\||[;&|()\n]|(?:\$\{\{.*?\}\}|\$\((?:[^()\n]|\([^()\n]*\))*\)|`[^`\n]*`|'[^']*'|"(?:\$\([^()]*\)|\$(?!\([^()]*\))|[^"\\$]|\\[\s\S])*"|\\.|[^\s;&|()<>\\])+/g;
const HERE_DOCUMENT = /(<<-?[ \t]*['"]?(\w+)['"]?[^\n]*)\n[\s\S]*?\n[ \t]*\2(?=\n|$)/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const KEYWORD = /^(if|then|else|elif|fi|do|done|while|until|esac|time|exec|env|sudo|cross-env|[{}!])$/;
const MAX_SHELL_CHARACTERS = 40_000;

/** Whether the shell, a template or the reader is meant to put something else in the place of this text. */
export const isVariable = (text: string): boolean => /\$[\w({@*]|`|\{\{|\{[a-z_:]+\}|%\w+%|<[\w -]+>/i.test(text);

const unquote = (word: string): string =>
  word.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([^\w.])/g, (_, single, double, escaped) => {
    return single ?? double?.replace(/\\(["\\])/g, '$1') ?? escaped;
  });

export const shellQuote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const joinWords = (words: readonly string[]): string => words.map(shellQuote).join(' ');

export const envPrefix = (env: Record<string, string> = {}): string =>
  Object.entries(env)
    .map(([name, value]) => `${name}=${shellQuote(value)} `)
    .join('');

function changeFolder(from: string | undefined, to: string | undefined): string | undefined {
  if (from === undefined || to === undefined || isVariable(to) || /^[-/~]/.test(to)) return undefined;
  return `${from}/${to}`;
}

/**
 * The calls in a piece of shell, in order. Conditions and loops are read as if every branch ran once. A full parser
 * such as unbash finds the same commands here, and loading it makes every `scan` and `check` slower.
 */
export function parseShell(text: string): ShellCall[] {
  const source = text.slice(0, MAX_SHELL_CHARACTERS).replace(HERE_DOCUMENT, '$1');
  const calls: ShellCall[] = [];
  const outerFolders: (string | undefined)[] = [];
  const exported: Record<string, string> = {};
  let folder: string | undefined = '.';
  let words: string[] = [];
  let env: Record<string, string> = {};
  for (const token of [...(source.match(TOKEN) ?? []), '\n']) {
    if (/^(#|\\\n|\d?[<>]|&>)/.test(token)) continue;
    if (!/^[;&|()\n]/.test(token)) {
      const assignment = words.length === 0 || words[0] === 'export' ? ASSIGNMENT.exec(token) : null;
      if (assignment) env[assignment[1] as string] = unquote(assignment[2] as string);
      else if (words.length > 0 || !KEYWORD.test(token)) words.push(unquote(token));
      continue;
    }
    if (words[0] === 'export') Object.assign(exported, env);
    else if (words[0] === 'cd') folder = changeFolder(folder, words[1]);
    else if (words[0] === 'pushd') {
      outerFolders.push(folder);
      folder = changeFolder(folder, words[1]);
    } else if (words[0] === 'popd') folder = outerFolders.pop();
    else if (words.length > 0) calls.push({ words, env: { ...exported, ...env }, folder });
    if (token === '(') outerFolders.push(folder);
    if (token === ')' && outerFolders.length > 0) folder = outerFolders.pop();
    [words, env] = [[], {}];
  }
  return calls;
}

export interface ParsedArguments {
  options: Map<string, string[]>;
  operands: string[];
}

/** Splits arguments. `valued` matches the options that take a value. With `stopAfter`, later words are all operands. */
export function parseArguments(words: readonly string[], valued: RegExp, stopAfter = Infinity): ParsedArguments {
  const options = new Map<string, string[]>();
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word === '--' || operands.length >= stopAfter) {
      operands.push(...words.slice(word === '--' ? index + 1 : index));
      break;
    }
    if (!word.startsWith('-')) {
      operands.push(word);
      continue;
    }
    const [name, attached] = word.split(/=(.*)/s) as [string, string?];
    const value = attached ?? (valued.test(name) ? words[++index] : undefined);
    options.set(name, [...(options.get(name) ?? []), value ?? '']);
  }
  return { options, operands };
}

export const valuesOf = ({ options }: ParsedArguments, ...names: string[]): string[] =>
  names.flatMap((name) => options.get(name) ?? []);

/** A program's arguments up to `--`. It passes the rest on. */
export const ownArguments = (words: string[]): string[] =>
  words.slice(1, words.includes('--') ? words.indexOf('--') : undefined);
