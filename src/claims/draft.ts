import * as z from 'zod';
import { anchorSchema } from './anchors/index.js';
import { roleSchema } from './role.js';

export const MAX_DESCRIPTION_CHARACTERS = 250;
export const MAX_CLAIM_CHARACTERS = 600;

/** Folded to one line, so that text can never open a heading, a list item or front matter of its own. */
export const oneLine = (limit: number) =>
  z
    .string()
    .transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .pipe(z.string().min(1).max(limit));

export { roleSchema };

/** People leave out the brackets around a list of one, and models write `null` for an empty one. */
const listSchema = <Item extends z.ZodType>(item: Item, most: number) =>
  z.preprocess((given) => [given ?? []].flat(), z.array(item).max(most));

/** Splits a loosely written anchor, such as one with both a symbol and a quote, into one anchor for each thing that it asks. */
function plainAnchors(given: unknown): unknown[] {
  if (typeof given !== 'object' || given === null) return [given];
  const anchor: Record<string, unknown> = Object.fromEntries(
    Object.entries(given)
      .filter(([key, value]) => !(/^(cwd|within|major|example)$/.test(key) && (value === null || value === '')))
      // YAML takes `quote: 8080` for a number.
      .map(([key, value]) => [key, key !== 'major' && Number.isSafeInteger(value) ? String(value) : value]),
  );
  const { symbol, quote, absent, within, ...place } = anchor;
  const asked = [{ symbol }, { quote }, { absent }].filter((question) => Object.values(question)[0] != null);
  if (asked.length === 0 || (within !== undefined && quote == null && absent == null)) return [anchor];
  return asked.map((question) => ({
    ...place,
    ...question,
    ...(within !== undefined && !('symbol' in question) && { within }),
  }));
}

export const draftClaimSchema = z.object({
  text: oneLine(MAX_CLAIM_CHARACTERS),
  anchors: z.preprocess(
    (given) => (given === undefined ? given : [given ?? []].flat().flatMap(plainAnchors)),
    z
      .array(anchorSchema, 'a claim needs a list of anchors')
      .max(16, 'a claim may have at most 16 anchors; keep those that it rests on'),
  ),
});

export const draftSectionSchema = z.object({
  title: oneLine(120),
  ordered: z.preprocess((given) => given ?? undefined, z.boolean().optional()).optional(),
  /** Only a suggestion, so a bad one is passed over. */
  skill: z
    .string()
    .regex(/^\/?[a-z0-9-]{1,64}$/)
    .optional()
    .catch(undefined),
  claims: z.array(draftClaimSchema).max(60),
});

/** Who an agent is, without what it knows. Other keys, such as `tools`, are dropped: a draft never chooses those. */
export const profileSchema = z.object({
  name: z.string(),
  description: oneLine(MAX_DESCRIPTION_CHARACTERS),
  role: z._default(roleSchema, 'specialist'),
  domains: listSchema(oneLine(40), 24).default([]),
  scope: listSchema(oneLine(300), 40).default([]),
});

export const draftSchema = profileSchema.extend({ sections: z.array(draftSectionSchema).min(1).max(12) });

export type Role = z.infer<typeof roleSchema>;
export type DraftSection = z.infer<typeof draftSectionSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Draft = z.infer<typeof draftSchema>;
