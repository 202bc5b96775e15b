import * as z from 'zod';
import { citationSchema } from '../../claims/citation.js';
import { oneLine, roleSchema } from '../../claims/draft.js';

export const SEVERITIES = ['blocker', 'major', 'minor'] as const;

/** One agent's finding on one line of a change. */
export const remarkSchema = citationSchema.extend({
  severity: z.enum(SEVERITIES),
  topic: z.enum(['security', 'correctness', 'design', 'tests', 'other']),
  /** `keep` defends a line that an outsider would flag. It is shown only where it settles a conflict. */
  advice: z.enum(['change', 'remove', 'keep']),
  crossCutting: z.boolean().default(false),
  confidence: z.number().min(0).max(1),
  message: oneLine(700),
});

export const signedRemarkSchema = remarkSchema.extend({ agent: z.string(), role: roleSchema });

export type Remark = z.infer<typeof signedRemarkSchema>;
