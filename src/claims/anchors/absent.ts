import type * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { fails, HOLDS, unknown } from '../../scan/commands/verdicts.js';
import { textOf } from '../../scan/miners/mined-files.js';
import { quoteRanges, spansOf } from '../../syntax/occurrences.js';
import type { Span } from '../../syntax/outline.js';
import { placeOf } from '../../syntax/setting.js';
import { stretchesIn } from '../../syntax/stretches.js';
import type { Range } from '../../syntax/text-search.js';
import { literal } from '../../text/literal.js';
import {
  aboutFiles,
  checkAt,
  isDeclaredAt,
  keepWithin,
  notRead,
  readableFiles,
  tooManyFiles,
  whyContentsRefused,
} from './files.js';
import { type AnchorKind, anchorWith, optionalText, text } from './kind.js';

const schema = anchorWith({ path: text, absent: text, within: optionalText });

type AbsentAnchor = z.infer<typeof schema>;

/** Text that has its home in comments: a comment's leader, a note such as TODO, or a direction to a tool. */
const ABOUT_COMMENTS =
  /^(\/\/|\/\*|#|-- |<!--|@)|\b(TODO|FIXME|XXX|HACK|Copyright|SPDX|noqa|nolint|nosec|NOLINT|ts-(ignore|nocheck|expect-error)|frozen_string_literal|DO NOT EDIT|go:\w+)\b|\b(eslint|biome|prettier|istanbul|rubocop|pylint|type|pragma|shellcheck)[-: ]+(disable|ignore|no)/;
/** Code such as `eval(` or `console.log`, which a sentence in a string only talks about. */
const CALL = /^[a-z][\w.]*\($|^[a-z]\w*\.\w+$/;

/** A text such as `legacy_` is the start of names, so it is found inside longer words. */
function rangesOf(file: string, code: string, absent: string): Range[] {
  if (!/^_|_$/.test(absent) || /^__\w+__$/.test(absent)) return quoteRanges(file, code, absent);
  const pattern = new RegExp(`${/^[a-z\d]/i.test(absent) ? '\\b' : ''}${literal(absent)}`, 'g');
  return [...code.matchAll(pattern)].map(({ index }) => ({ start: index, end: index + absent.length }));
}

/** Whether a match counts. It is `unsure` where it may be only talk about the text. */
function weightOf(file: string, code: string, range: Range, absent: string): 'counts' | 'unsure' | 'ignored' {
  const place = placeOf(file, code, range);
  if (place === 'code' || ABOUT_COMMENTS.test(absent)) return 'counts';
  if (place !== 'string') return place === 'comment' ? 'ignored' : 'unsure';
  const [string] = stretchesIn(file, code, range.start, range.end);
  const isSentence = /[a-z]{2} [a-z]{2}/.test(code.slice(string?.from, string?.to));
  return isSentence && CALL.test(absent) ? 'unsure' : 'counts';
}

function spansIn(file: string, code: string, { absent, within }: AbsentAnchor, weight = 'counts'): Span[] {
  const ranges = rangesOf(file, code, absent).filter((range) => weightOf(file, code, range, absent) === weight);
  return keepWithin(file, code, spansOf(code, ranges), within);
}

/** The first match of this weight in the files at a path, as `file:line`. */
function firstPlace(repo: Repo, path: string, anchor: AbsentAnchor, weight: 'counts' | 'unsure'): string | undefined {
  for (const file of readableFiles(repo, path)) {
    const [span] = spansIn(file, textOf(repo, file), anchor, weight);
    if (span) return `${file}:${span.from}`;
  }
  return undefined;
}

function check(repo: Repo, anchor: AbsentAnchor): Verdict {
  const { absent, within } = anchor;
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    const place = firstPlace(repo, path, anchor, 'counts');
    if (place) return fails(`"${absent}" occurs at ${place}`);
    const doubt = firstPlace(repo, path, anchor, 'unsure');
    if (doubt) return unknown(`"${absent}" stands at ${doubt}, where it may be no code`);
    if (within === undefined) return HOLDS;
    return (
      notRead(repo, path) ?? (isDeclaredAt(repo, path, within) ? HOLDS : fails(`${path} does not declare ${within}`))
    );
  });
}

const isGone = (repo: Repo, { path }: AbsentAnchor) => repo.filesAt(path).length === 0;

/** A text occurs nowhere under a path, or nowhere inside one symbol: `{path: "db/mysql", absent: "RETURNING"}`. */
export const absent: AnchorKind<AbsentAnchor> = {
  ...aboutFiles<AbsentAnchor>('within'),
  schema,
  check,
  spansIn,
  whyRefused: (repo, anchor) => whyContentsRefused(repo, anchor, () => check(repo, anchor)),
  // The text was never there, so a commit that deleted the folder changed no line that holds it.
  historySearch: (repo, anchor) => ({
    paths: [anchor.path],
    words: isGone(repo, anchor) ? [] : (anchor.absent.match(/\w+/g) ?? []),
  }),
  hasOnlyMoved: isGone,
};
