import * as z from 'zod';
import { anchorSchema } from '../evidence/anchor.js';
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

export const draftClaimSchema = z.object({
  text: oneLine(MAX_CLAIM_CHARACTERS),
  anchors: z.array(anchorSchema).max(16),
});

export const draftSectionSchema = z.object({
  title: oneLine(120),
  ordered: z.boolean().optional(),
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
  domains: z.array(oneLine(40)).max(24).default([]),
  scope: z.array(oneLine(300)).max(40).default([]),
});

export const draftSchema = profileSchema.extend({ sections: z.array(draftSectionSchema).min(1).max(12) });

export type Role = z.infer<typeof roleSchema>;
export type DraftClaim = z.infer<typeof draftClaimSchema>;
export type DraftSection = z.infer<typeof draftSectionSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Draft = z.infer<typeof draftSchema>;
