import { orUndefined } from '../../../repo/or-undefined.js';
import { folderOf } from '../../../repo/paths.js';
import { isShell, type PromptLine, promptLines, withoutCode } from '../prompt-lines.js';
import { type LintedFile, lineOf } from './linted-file.js';

/** A word of a prompt that may be a path. */
export interface CitedPath extends PromptLine {
  written: string;
  /** The target of a Markdown link, the whole of a code span, or any other word. */
  form: 'link' | 'span' | 'word';
  /** The line up to the path. */
  before: string;
  /** The sentence that holds it, which may start or end on another line. */
  sentence: string;
}

function patternsWith(letter: string) {
  const path = String.raw`(?:\.{1,2}/)*[${letter}.][${letter}.()[\]-]*(?:/[${letter}.()[\]+@-]*)+`;
  const starts = String.raw`(?<![${letter}./@~$\\:*<>{}[\]-])@?`;
  // A path may end in a glob, as `src/*.ts` does, or in the marks of bold text.
  const ends = String.raw`(?:(?<=/)(?=\*)|(?![${letter}./<{$[(-]|\*(?!\*(?:\s|$|[:,]))))`;
  const name = String.raw`[${letter}][${letter}.-]*\.[a-z]{1,6}`;
  return {
    path: new RegExp(`${starts}(${path})${ends}`, 'gu'),
    /** A file's bare name, in backticks or in a drawing of a tree. */
    fileName: new RegExp(String.raw`(?<=\x60)${name}(?=(?::[\d-]+)?\x60)|(?<=[├└]─+ )${name}(?=\s|$)`, 'gu'),
  };
}

const IN_ASCII = patternsWith(String.raw`\w`);
const IN_ANY_SCRIPT = patternsWith(String.raw`\p{L}\p{M}\p{N}_`);
/** The patterns for every script take some 20 ms to compile, so only a line with such letters pays for them. */
const OTHER_LETTER = /[\u00AA-\u1FFF\u2C00-\uD83B\uD840-\uDBFF\uF900-\uFDFF\uFE70-\uFFDC]/;
const LINK =
  /(?<=\]\()(?:<[^<>]+>|(?:[^\s()]|\([^\s()]*\))+)(?=(?: +"[^"]*")?\))|(?<=^ {0,3}\[[^\]^]+\]: +)\S+(?=\s*$)/g;
/** The scripts that put no space between words. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}]`;
const WORDS_BEFORE = new RegExp(String.raw`^[^/]*${UNSPACED}\(?(?=[\w.][\w.-]*/)`, 'u');
const WORDS_AFTER = new RegExp(String.raw`(?<=\.[a-z\d]+)[()]?${UNSPACED}.*$|${UNSPACED}[^/.]*$`, 'u');
const SENTENCE_END = /(?<!\be\.g|\bi\.e)[.!?](?=\s+[^a-z\s])|。/g;
const STARTS_BLOCK = /^\s*([-*+#|]|\d+[.)])+\s/;

/** Drops the punctuation of the sentence, the brackets of a link, and words that run into the path. */
function trimmed(token: string): string {
  const bare = token
    .replace(/^.*\]\(/, '')
    .replace(WORDS_BEFORE, '')
    .replace(WORDS_AFTER, '')
    .replace(/[.\]]+$/, '');
  return bare.includes('(') ? bare : bare.replace(/[.)\]]+$/, '');
}

function sentenceAt(lines: PromptLine[], index: number, offset: number): string {
  const continues = (at: number) => {
    const [above, own] = [lines[at - 1], lines[at]];
    return above && own && own.line === above.line + 1 && own.fence === undefined && !STARTS_BLOCK.test(own.text);
  };
  const above = continues(index) ? `${lines[index - 1]?.text} ` : '';
  const text = `${above}${lines[index]?.text}${continues(index + 1) ? ` ${lines[index + 1]?.text}` : ''}`;
  const ends = [...text.matchAll(SENTENCE_END)].map((end) => end.index + 1);
  const at = above.length + offset;
  return text.slice(
    ends.findLast((end) => end <= at) ?? 0,
    ends.find((end) => end > at),
  );
}

type Found = Pick<CitedPath, 'written' | 'form'> & { at: number };

function linksOn(text: string): Array<Found & { length: number }> {
  return [...withoutCode(text).matchAll(LINK)].map(({ 0: target, index }) => {
    const path = target.replace(/^<|>$/g, '').replace(/[#?].*|:\d+(-\d+)?$/, '');
    return {
      written: orUndefined(() => decodeURIComponent(path)) ?? path,
      form: 'link',
      at: index,
      length: target.length,
    };
  });
}

function pathsOn({ text, fence }: PromptLine): Found[] {
  const links = fence === undefined && text.includes(']') ? linksOn(text) : [];
  const { path: anyPath, fileName } = OTHER_LETTER.test(text) ? IN_ANY_SCRIPT : IN_ASCII;
  const words = [...(text.includes('/') ? text.matchAll(anyPath) : []), ...text.matchAll(fileName)]
    .filter(({ index }) => {
      // The words of a link only name its target.
      const isLabel = links.length > 0 && /^[^[\]]*\]\(/.test(text.slice(index));
      return !isLabel && !links.some(({ at, length }) => at <= index && index < at + length);
    })
    .flatMap(({ 0: whole, 1: path, index }): Found | [] => {
      const isSpan =
        text[index - 1] === '`' && /^(:[\w:.-]+|#[\w-]+|\*[^`\s]*)?`/.test(text.slice(index + whole.length));
      const written = path === undefined ? whole : isSpan ? path : trimmed(path);
      return path !== undefined && !written.includes('/') ? [] : { written, form: isSpan ? 'span' : 'word', at: index };
    });
  return [...links, ...words];
}

/** All that looks like a path in a file's prose, links, shell blocks and description. */
export function citedPaths(file: LintedFile): CitedPath[] {
  const descriptionLine = lineOf(file, 'description');
  const description = promptLines({ body: file.description.replaceAll('\n', ' '), bodyLine: descriptionLine });
  // A description's sample dialogues make their paths up.
  // CLAUDE.md draws the project's layout in plain text, where other files show sample output.
  const isAboutProject = (fence: string) =>
    /^(text|txt|plaintext|tree)$/.test(fence)
      ? file.kind === 'instructions'
      : isShell(fence) && (fence !== '' || file.kind !== 'command');
  const withoutVariables = (text: string) =>
    text.replace(/\$\{?CLAUDE_(PROJECT|SKILL)_DIR\}?"?\//g, (_, which) =>
      which === 'SKILL' ? `${folderOf(file.file)}/` : './',
    );
  const lines = [...(file.description.includes('<example') ? [] : description), ...promptLines(file)]
    .filter(({ fence, isComment }) => !isComment && (fence === undefined || isAboutProject(fence)))
    .map((each) => ({ ...each, text: withoutVariables(each.text) }));
  return lines.flatMap((each, index) =>
    pathsOn(each).map(({ written, form, at }) => ({
      ...each,
      written,
      form,
      before: each.text.slice(0, at),
      get sentence() {
        return sentenceAt(lines, index, at);
      },
    })),
  );
}
