// A secret with no shape of its own is known by the name that it stands near. The further it is from the name, the more
// random it must look. Every pattern bounds its repeats, which keeps the time linear.

export const MARK = '[redacted]';

const NAME =
  'pass(?:word|wd|phrase)|[_.]pass|_pwd|secret|token|credentials?|(?:api|access|secret|private|signing|encryption|account|auth|master|license)[_.-]?key';

/** `name = value` and its like. */
const ASSIGNMENT = new RegExp(
  String.raw`((${NAME})(?:_base)?["'\]]{0,2}(?:: ?(?:string|str|&str))?[ \t]{0,40}(?::=|=>|[:=>])[ \t]{0,40})(?:(b?["'\x60])([^\s"'\x60][^\n"'\x60]{2,500})(?=["'\x60])|([^\s"'\x60,;&<>(){}[\]\\]{4,500})(?=[\s"'\x60,;&<]|$))`,
  'gi',
);

/** Punctuation, and the words that introduce a value. The value of a name and value pair may stand on the next line. */
const BETWEEN = String.raw`(?:[ \t"'()\]{,:=|?>-]|\b(?:or|default|value)\b|\r?\n(?=[-+ \t"]{0,40}value\b)\+?){1,60}`;
const QUOTED = String.raw`(?<=["'])[^\s"',:=)\]][^\s"']{3,200}(?=["'])`;
const BARE = String.raw`(?<=[ :=-])[^\s"'(){}[\],;|<>=:?-][^\s"'(){}[\],;<>]{3,200}(?![^\s};])`;
/** The end of a name. It captures the whole name, what follows it, and the next literal. */
const NEXT_LITERAL = new RegExp(
  String.raw`(?:${NAME}|identified by)\b(?<=(identified by|[\w.-]{1,60}))(?=(${BETWEEN})(?!value\b)(?:(${QUOTED})|(${BARE})))`,
  'gi',
);

const NEARBY_NAME = new RegExp(String.raw`${NAME}|\bpwd?\b|[_.-]key\b|cookie|session|auth(?!ors?\b)|hmac|salt`, 'i');
const PASSWORD_NAME = /pass(word|wd|phrase)|\bpwd?\b|credential|identified by/i;
const NEARBY_CHARACTERS = 100;
const RUN = /[^\s"'`,;:=(){}[\]<>&\\]{8,500}/g;

export const PLACEHOLDER =
  /^[$%<{[*.#/~]|[$#]\{|\{\{|\.\.\.|^(x+|pass(word)?|secret|token|test|true|false|null|none)$|^your|changeme|placeholder/i;
export const looksRandom = (value: string) => value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value);

function isSecretValue(name: string, value: string, form: 'quoted' | 'config' | 'code'): boolean {
  if (PLACEHOLDER.test(value) || /^[A-Z]+(_[A-Z\d]+)+$|^https?:/.test(value)) return false;
  // Prose, such as a form's label or an error message.
  if (/[^ -~]/.test(value) || (/\s/.test(value) && /(^|\s)[A-Za-z']+[.,:!?]?(\s|$)/.test(value))) return false;
  if (/\s/.test(value)) return looksRandom(value);
  const isReference = /^[A-Za-z_@*][\w]*((\??\.|->|::)\w+)+!?$|^[a-z]+\d{0,3}([A-Z_][a-z]+\d{0,3})+$/.test(value);
  if (form !== 'quoted' && isReference) return false;
  if (form === 'code') return looksRandom(value) && !/^[A-Z][a-z]+\d{0,3}[A-Z][a-z]+/.test(value);
  if (looksRandom(value)) return true;
  // `token` and `key` also name parser tokens and storage keys, so only a long or random value counts there.
  if (!/pass|pwd|secret|identified/i.test(name)) return /^[A-Za-z]{24,}$/.test(value) && !isReference;
  if (/^[\w.-]*(password|secret)[a-z_.-]*$/i.test(value) && form === 'quoted' && value.length < 20) return false;
  return !/^(string|str|bool|boolean|bytes|required|optional|inherit|undefined|[A-Z][a-z]+)$/.test(value);
}

function redactAssignments(text: string): string {
  return text.replace(ASSIGNMENT, (whole, lead: string, name: string, quote, quoted, bare, offset: number) => {
    if (quote) return isSecretValue(name, quoted, 'quoted') ? `${lead}${quote}${MARK}` : whole;
    // With no quotes, a value is a literal in `KEY=value` and `key: value` lines, and a variable in code.
    const next = text[offset + whole.length] ?? '\n';
    const isSetting = /\w=$/.test(lead) ? name === name.toUpperCase() : /\w: $/.test(lead) && next === '\n';
    const hasDigit = /pass|pwd/i.test(name) && /^[a-z]{4,}\d+\W*$/i.test(bare) && next !== ',' && !bare.includes(name);
    const form = isSetting || (hasDigit && !/^(u?int|float)/.test(bare)) ? 'config' : 'code';
    return isSecretValue(name, bare, form) ? `${lead}${MARK}` : whole;
  });
}

/** Whether what stands between a name and a literal gives the literal as its value. A list of fields, or a sentence, does not. */
function givesValue(name: string, between: string, isQuoted: boolean): boolean {
  const isVariable = /^[A-Z\d_]+$/.test(name) && name.includes('_');
  if (/\b(value|default)"?\s*[:=]/i.test(between) || (isVariable && /^:[-=]$/.test(between))) return true;
  if (!isQuoted) return between === ' ' && name.startsWith('--');
  if (/\|\||\?\?|\?:|\bor\b|\{/.test(between)) return isVariable || name.includes('.');
  if (between.includes(',')) return (isVariable || name.includes('.')) && !between.includes(')');
  if (between.startsWith('(')) return !/(^|\.)(get|read|fetch|load|find|has|is)[^.]*$/i.test(name);
  return /^ ["']$/.test(between) && (name === name.toUpperCase() || /^-| by$/.test(name));
}

function redactNextLiterals(text: string): string {
  let redacted = '';
  let done = 0;
  for (const match of text.matchAll(NEXT_LITERAL)) {
    const [ending, name = '', between = '', quoted, bare = ''] = match;
    const nameEnd = match.index + ending.length;
    const start = nameEnd + between.length;
    const isDeclared =
      between === ' ' && /\b(ENV|ARG) $/.test(text.slice(Math.max(0, nameEnd - 70), nameEnd - name.length));
    const isValue = isDeclared || givesValue(name, between, quoted !== undefined);
    if (start < done || !isValue || !isSecretValue(name, quoted ?? bare, quoted ? 'quoted' : 'config')) continue;
    redacted += text.slice(done, start) + MARK;
    done = start + (quoted ?? bare).length;
  }
  return redacted + text.slice(done);
}

/** Letters and digits take turns in a generated value, and hardly ever in a name. File names, checksums and commits' hashes do not count. */
function looksGenerated(run: string): boolean {
  if (/^sha\d+-|@[\da-f]{40}$|\.[a-z]{1,5}\.?$/.test(run) || /^[a-z]*\d*([A-Z][a-z]{2,}\d*)+$/.test(run)) return false;
  if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(run)) return true;
  return run.split(/[_./-]/).some((part) => {
    const turns = part.match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0;
    return part.length >= 8 && turns >= 3 && !/^[\da-f]{1,12}$/.test(part);
  });
}

/** What people choose when a form asks for a capital, a digit and a symbol. */
const looksChosen = (run: string): boolean =>
  /^[A-Z][a-z\d]+[!@#$%*+.-][\w!@#$%*+.-]*$/.test(run) && /\d\W?$|^\w*\d/.test(run) && /[a-z]{3}/.test(run);

function redactNearbyValues(text: string): string {
  return text.replace(RUN, (run, offset: number) => {
    const isCall = text[offset + run.length] === '(';
    if (isCall || !/\d/.test(run)) return run;
    const isGenerated = looksGenerated(run);
    if (!isGenerated && !looksChosen(run)) return run;
    // The name may stand on the line above, or later on the same line.
    const before = text.slice(Math.max(0, offset - NEARBY_CHARACTERS), offset).split('\n');
    const [after] = text.slice(offset + run.length, offset + run.length + NEARBY_CHARACTERS).split('\n');
    if (/(https?|\bh1):$/.test(before.at(-1) ?? '')) return run;
    const isNamed = isGenerated
      ? NEARBY_NAME.test(`${before.slice(-2).join(' ')} ${after}`)
      : PASSWORD_NAME.test(before.at(-1) ?? '');
    return isNamed ? MARK : run;
  });
}

export const redactNamedSecrets = (text: string): string =>
  redactNearbyValues(redactNextLiterals(redactAssignments(text)));
