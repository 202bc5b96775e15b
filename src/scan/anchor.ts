import * as z from 'zod/mini';

/** What it takes to test a mined fact again, with no scan. Records hold these, so the schema uses the quicker zod/mini. */
export const factParametersSchema = z.looseObject({ kind: z.string(), paths: z.array(z.string()) });

export type FactParameters = z.infer<typeof factParametersSchema>;

/** What a miner can cite for a fact. Each is one of the kinds in `claims/anchors/`, which checks it. */
export type MinedAnchor = { example?: boolean } & (
  | { path: string }
  | { path: string; symbol: string }
  | { path: string; quote: string }
  | { command: string; cwd: string }
  | { fact: FactParameters }
  | { commit: string }
);

/** `unknown` is for what cannot be seen here, such as a shallow clone's history. It never fails a claim. */
export type Verdict = { status: 'holds' } | { status: 'fails' | 'unknown'; reason: string };
