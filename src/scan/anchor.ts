import * as z from 'zod/mini';

// The schemas of a record are zod/mini, since `check` reads records and the full zod is slow to set up.
const text = z.string().check(z.minLength(1), z.maxLength(500));
const optionalText = z.optional(text);
const anchor = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.strictObject({
    ...shape,
    example: z.optional(z.boolean()),
    /** Set by the program, on an anchor that it took from this text in backticks. */
    mention: optionalText,
    /** Set by the program, where a claim does not say which file holds the code. A mere move is then a lost example. */
    movable: z.optional(z.boolean()),
  });

/** What it takes to test a mined fact again, with no scan. */
export const factParametersSchema = z.looseObject({ kind: z.string(), paths: z.array(z.string()) });

/** What a statement about the project rests on. `claims/` decides whether one holds. */
export const anchorSchema = z.union(
  [
    anchor({ path: text, quote: text, within: optionalText }),
    anchor({ path: text, symbol: text }),
    anchor({ path: text, absent: text, within: optionalText }),
    anchor({ path: text }),
    anchor({ command: text, cwd: optionalText }),
    anchor({
      dependency: text,
      major: z.optional(z.union([z.int().check(z.gte(0)), z.string().check(z.regex(/^\d+$/))])),
    }),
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
