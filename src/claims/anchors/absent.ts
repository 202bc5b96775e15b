import type * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { fails, HOLDS } from '../../scan/commands/verdicts.js';
import { findQuote } from '../../syntax/occurrences.js';
import type { Span } from '../../syntax/outline.js';
import {
  aboutFiles,
  checkAt,
  firstPlace,
  isDeclaredAt,
  keepWithin,
  notRead,
  tooManyFiles,
  whyContentsRefused,
} from './files.js';
import { type AnchorKind, anchorWith, optionalText, text } from './kind.js';

const schema = anchorWith({ path: text, absent: text, within: optionalText });

type AbsentAnchor = z.infer<typeof schema>;

function spansIn(file: string, code: string, { absent, within }: AbsentAnchor): Span[] {
  const lines = code.includes(absent) ? code.split('\n') : [];
  const literal = lines.flatMap((line, index) => (line.includes(absent) ? [{ from: index + 1, to: index + 1 }] : []));
  return keepWithin(file, code, [...literal, ...findQuote(file, code, absent)], within);
}

function check(repo: Repo, anchor: AbsentAnchor): Verdict {
  const { absent, within } = anchor;
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    const place = firstPlace(repo, path, (file, code) => spansIn(file, code, anchor)[0]?.from);
    if (place) return fails(`"${absent}" occurs at ${place}`);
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
