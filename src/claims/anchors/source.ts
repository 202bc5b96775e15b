import type * as z from 'zod/mini';
import { type AnchorKind, anchorWith, NEVER_STALE, text } from './kind.js';

const schema = anchorWith({ source: text });

/** A doc or ticket that a look-up found: `{source: "ticket:SHOP-12"}`. */
export const source: AnchorKind<z.infer<typeof schema>> = {
  ...NEVER_STALE,
  schema,
  whyRefused: (_, { source: id }, { sources }) => (sources.includes(id) ? undefined : `no source has the id ${id}`),
};
