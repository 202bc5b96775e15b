import * as z from 'zod/mini';
import { baseOf } from '../../repo/paths.js';
import { factParametersSchema } from '../../scan/anchor.js';
import { unknown } from '../../scan/commands/verdicts.js';
import { checkFact } from '../../scan/miners/check-fact.js';
import { applyRename, isOfPath } from '../renames.js';
import { type AnchorKind, anchorWith, text } from './kind.js';

// A draft names a fact by its id. A record stores the parameters, with which it can be tested again with no scan.
const schema = anchorWith({ fact: z.union([text, factParametersSchema]) });

/** A mined fact still stands: `{fact: "mirror:store/db"}`. */
export const fact: AnchorKind<z.infer<typeof schema>> = {
  schema,
  check: (repo, { fact }) => (typeof fact === 'string' ? unknown('the fact has no parameters') : checkFact(repo, fact)),
  toStored(anchor, citable) {
    if (typeof anchor.fact !== 'string') return [anchor];
    const mined = citable.facts().find(({ id }) => id === anchor.fact);
    if (mined?.parameters) return [{ ...anchor, fact: mined.parameters }];
    if (!mined?.anchors.length) return `no checked fact has the id ${anchor.fact}`;
    return mined.anchors.map((own) => (anchor.example ? { ...own, example: true } : own));
  },
  historySearch(repo, { fact }) {
    if (typeof fact === 'string') return undefined;
    const paths = fact.paths.map(baseOf);
    const gone = paths.filter((path) => repo.filesAt(path).length === 0);
    // A habit of changing files together fades, and no single commit ends it.
    if (gone.length === 0 && fact.kind === 'co-change') return undefined;
    return { paths: gone.length > 0 ? gone : paths, words: [] };
  },
  paths: ({ fact }) => (typeof fact === 'string' ? [] : fact.paths),
  renamed(anchor, rename) {
    if (typeof anchor.fact === 'string' || !isOfPath(rename)) return anchor;
    return { ...anchor, fact: { ...anchor.fact, paths: anchor.fact.paths.map((path) => applyRename(path, rename)) } };
  },
};
