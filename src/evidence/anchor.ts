import * as z from 'zod';

const text = z.string().min(1).max(500);
const anchor = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({
    ...shape,
    example: z.boolean().optional(),
    /** Set by the program, on an anchor that it took from this text in backticks. */
    mention: text.optional(),
  });

/** What it takes to test a mined fact again, with no scan. */
export const factParametersSchema = z.looseObject({ kind: z.string(), paths: z.array(z.string()) });

/** What a statement about the project rests on. `claims/` decides whether one holds. */
export const anchorSchema = z.union(
  [
    anchor({ path: text, quote: text, within: text.optional() }),
    anchor({ path: text, symbol: text }),
    anchor({ path: text, absent: text, within: text.optional() }),
    anchor({ path: text }),
    anchor({ command: text, cwd: text.optional() }),
    anchor({ dependency: text, major: z.union([z.int().min(0), z.string().regex(/^\d+$/)]).optional() }),
    // A draft names a fact by its id; a record stores the parameters.
    anchor({ fact: z.union([text, factParametersSchema]) }),
    anchor({ commit: text }),
    anchor({ source: text }),
  ],
  'an anchor is one of {path}, {path, symbol}, {path, quote, within?}, {path, absent, within?}, {command, cwd}, {dependency, major?}, {fact}, {commit} and {source}',
);

export type Anchor = z.infer<typeof anchorSchema>;
export type FactParameters = z.infer<typeof factParametersSchema>;

/** `unknown` is for what cannot be seen here, such as a shallow clone's history. It never fails a claim. */
export type Verdict = { status: 'holds' } | { status: 'fails' | 'unknown'; reason: string };
