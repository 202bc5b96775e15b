import * as z from 'zod/mini';

/** Generated files, in groups, with the command that writes each group. */
export const outputsSchema = z.array(
  z.object({
    paths: z.array(z.string()),
    regenerate: z.nullable(z.string()),
    cwd: z.string(),
    /** No command was found, but a well-known generator such as protoc writes every one of the files. */
    hasKnownGenerator: z.optional(z.literal(true)),
  }),
);
