import { type Dialect, dialectOf } from './dialect.js';
import { stretchesIn } from './stretches.js';
import type { Range } from './text-search.js';

export interface Token extends Range {
  kind: 'word' | 'number' | 'string' | 'sign';
  /** One spelling for all that mean the same: `1000` for `1_000`, and `"a"` for `'a'`. */
  text: string;
  startsLine: boolean;
  /** It follows a dot, so it is no keyword, whatever it spells. */
  isMember: boolean;
}

const NUMBER =
  /0[xX][\da-fA-F_]+\w*|(?:\d(?:[\d_]|'(?=\d))*(?:\.\d[\d_]*|\.(?![\w.]))?|(?<![\w.)\]])\.\d+)(?:[eE][+-]?\d+)?\w*/;
const SIGN =
  /\.\.[.=<]?|[=!]==?|<=>|[<>~/:+*%^-]=|&&=?|\|\|=?|\?\?=?|[&|]=|\*\*|\/\/|\+\+|--|=>|->|<-|::|\?[.:]|&\.|\|>|<>|=~|!~|<<|(?<=\s)>>>?|>>(?=\d)|\S/;
const lexerFor = (wordEnd: string) =>
  new RegExp(`(${NUMBER.source})|([\\w$\\u00c0-\\u1fff]+${wordEnd})|${SIGN.source}`, 'g');
const LEXER = lexerFor('');
const MARKED_NAME_LEXER = lexerFor('(?:[?!](?!=))?');
/** Text that YAML or a shell would read as something else without its quotation marks. */
const NEEDS_QUOTES = /^(true|false|null|yes|no|on|off|[\d.]+|)$|\s\s|^\s|\s$/i;

function plainNumber(written: string, dialect: Dialect): string {
  if (dialect.bareValues) return written;
  const digits = written.replace(/[_']/g, '').toLowerCase();
  if (digits.startsWith('0x')) return digits;
  const plain = digits
    .replace(/^\./, '0.')
    .replace(/e\+/, 'e')
    .replace(/(\.\d*?)0+(?!\d)/, '$1');
  return plain.replace(/\.(?!\d)/, dialect.isJavaScript ? '' : '.0');
}

function plainString(written: string, { eitherQuote, isJavaScript }: Dialect): string {
  // Formatters lay out the code inside a template too.
  if (isJavaScript && written[0] === '`' && written.includes('${')) {
    const plainCode = (code: string) => code.replace(/\s+|,(?=\s*[)\]}])|[()]/g, '').replaceAll("'", '"');
    return written.replace(/\$\{(?:[^{}]|\{[^{}]*\})*\}/g, plainCode);
  }
  const inside = /^("""|'''|["'`])([\s\S]*)\1$/.exec(written)?.[2];
  if (inside === undefined || !eitherQuote || (written[0] === '`' && !isJavaScript)) return written;
  if (eitherQuote !== true && eitherQuote.test(inside)) return written;
  return `"${inside.replace(/\\([\s\S])/g, (escaped, character) => (`'"`.includes(character) ? character : escaped))}"`;
}

/** Formatters choose the quotation marks inside the fields of Python's `f"{row['id']}"` too. */
const withPlainFields = (written: string): string =>
  written.replace(/\{[^{}]*\}/g, (field) => field.replaceAll("'", '"'));

/** Ruby's formatters write `:key => value` as `key: value`. */
function withShortKeys(tokens: Token[]): Token[] {
  return tokens.flatMap((token, index) => {
    const isOldKey = (at: number) =>
      tokens[at]?.text === ':' && tokens[at + 1]?.kind === 'word' && tokens[at + 2]?.text === '=>';
    if (isOldKey(index)) return [];
    if (isOldKey(index - 1)) return { ...token, startsLine: tokens[index - 1]?.startsLine ?? false };
    return isOldKey(index - 2) ? { ...token, text: ':' } : token;
  });
}

/** The tokens that overlap a part of a text, without comments. */
export function tokensOf(path: string, text: string, from = 0, to = text.length): Token[] {
  const dialect = dialectOf(path);
  const lexer = dialect.markedNames ? MARKED_NAME_LEXER : LEXER;
  const tokens: Token[] = [];
  let lineEnd = -1;
  let isContinued = false;
  const add = (kind: Token['kind'], spelling: string, start: number, end: number) => {
    const isMember = text[start - 1] === '.' && text[start - 2] !== '.';
    tokens.push({ kind, text: spelling, start, end, startsLine: lineEnd < start && !isContinued, isMember });
    isContinued = false;
    if (lineEnd < end) lineEnd = text.indexOf('\n', end);
    if (lineEnd === -1) lineEnd = text.length;
  };
  const addCode = (start: number, end: number) => {
    const code = text.slice(start, end);
    lexer.lastIndex = 0;
    for (let match = lexer.exec(code); match; match = lexer.exec(code)) {
      const [first, last] = [start + match.index, start + lexer.lastIndex];
      if (match[1]) add('number', plainNumber(match[0], dialect), first, last);
      else if (match[2]) add('word', dialect.ignoresCase ? match[0].toLowerCase() : match[0], first, last);
      else if (match[0] === '\\' && text[last] === '\n') isContinued = true;
      else add('sign', match[0], first, last);
    }
  };
  let reached = from;
  for (const stretch of stretchesIn(path, text, from, to)) {
    addCode(reached, stretch.from);
    reached = stretch.to;
    if (stretch.kind === 'comment') continue;
    const written = text.slice(stretch.from, stretch.to);
    const isBare = dialect.bareValues && /^("|'[^$]*$)/.test(written) && !NEEDS_QUOTES.test(written.slice(1, -1));
    const isFormat = dialect.indentMatters && tokens.at(-1)?.text === 'f';
    if (isBare) addCode(stretch.from + 1, stretch.to - 1);
    else add('string', plainString(isFormat ? withPlainFields(written) : written, dialect), stretch.from, stretch.to);
  }
  addCode(reached, to);
  return dialect.markedNames ? withShortKeys(tokens) : tokens;
}
