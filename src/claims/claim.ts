import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { anchorSchema } from './anchors/index.js';

/** checked: a program established it. inferred: a model read it from the cited code. stated: the user said it. */
const basisSchema = z.enum(['checked', 'inferred', 'stated']);

/** One cited file, as it was when the claim was last found true. */
const confirmationSchema = z.object({
  /** The id that git gives the file's text. */
  blob: z.string().check(z.regex(/^[0-9a-f]{40}$/)),
  /** A fingerprint of each cited declaration, and the release that took them. */
  substance: z.string(),
  release: z.string(),
});

export const claimSchema = z.object({
  id: z.string().check(z.regex(/^[\w-]+$/)),
  text: z.string(),
  basis: basisSchema,
  anchors: z.array(anchorSchema),
  /** By path. It stands in the claim, so that two branches that confirm different claims merge. */
  confirmed: z.optional(z.record(z.string(), confirmationSchema)),
});

export const sectionSchema = z.object({
  title: z.string(),
  ordered: z.boolean(),
  /** What the drafter would call the slash command for this recipe. */
  skill: z.optional(z.string()),
  claims: z.array(claimSchema),
});

/** A claim that was drafted and is not written. */
export const droppedSchema = z.object({ text: z.string(), reason: z.string() });

export type Basis = z.infer<typeof basisSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Confirmation = z.infer<typeof confirmationSchema>;
export type Section = z.infer<typeof sectionSchema>;
export type Dropped = z.infer<typeof droppedSchema>;

/** An id comes from the first wording, so that the same draft gives the same record. It stays when the wording changes. */
export const idFor = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

export const claimsOf = (sections: readonly Section[]): Claim[] => sections.flatMap((section) => section.claims);

/** Replaces each claim, or leaves it out. A section that ends up empty goes too. */
export function mapClaims(sections: readonly Section[], replace: (claim: Claim) => Claim | undefined): Section[] {
  return sections
    .map((section) => ({ ...section, claims: section.claims.flatMap((claim) => replace(claim) ?? []) }))
    .filter((section) => section.claims.length > 0);
}
