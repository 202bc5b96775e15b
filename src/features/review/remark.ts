import * as z from 'zod';
import { citationSchema } from '../../claims/citation.js';
import { oneLine, roleSchema } from '../../claims/draft.js';
import { optionalSentence } from '../../run/lessons.js';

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
  /** The claim of the team that it rests on. The agent quotes it, and the program puts the real claim and its place here. */
  restsOn: z.string().optional().catch(undefined),
  lesson: optionalSentence,
});

export const signedRemarkSchema = remarkSchema.extend({ agent: z.string(), role: roleSchema });

export type Remark = z.infer<typeof signedRemarkSchema>;
