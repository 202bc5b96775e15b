import type * as z from 'zod/mini';
import { HOLDS } from '../../scan/commands/verdicts.js';
import { aboutFiles, checkAt } from './files.js';
import { type AnchorKind, anchorWith, text } from './kind.js';

const schema = anchorWith({ path: text });

type PathAnchor = z.infer<typeof schema>;

/** A file or folder exists, or a glob matches: `{path: "db/migrate"}`. */
export const path: AnchorKind<PathAnchor> = {
  ...aboutFiles<PathAnchor>(),
  schema,
  check: (repo, anchor) => checkAt(repo, anchor, () => HOLDS),
  historySearch: (_, anchor) => ({ paths: [anchor.path], words: [] }),
};
