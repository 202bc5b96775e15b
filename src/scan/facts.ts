import * as z from 'zod';
import { factParametersSchema, type MinedAnchor } from './anchor.js';
import { outputsSchema } from './outputs.js';

const paths = z.array(z.string());

const dependencySchema = z.object({ name: z.string(), version: z.string().nullable(), source: z.string() });

const packageSchema = z.object({
  path: z.string(),
  name: z.string(),
  ecosystem: z.string(),
  manager: z.string().nullable(),
});

const commandSchema = z.object({
  kind: z.string(),
  run: z.string(),
  cwd: z.string(),
  source: z.string(),
  env: z.record(z.string(), z.string()).optional(),
  watches: z.boolean().optional(),
  rewrites: z.boolean().optional(),
  services: z.array(z.string()).optional(),
});

/** One thing that a miner found, in the one shape that briefs and mined drafts read. */
const factSchema = z.object({
  /** Stable and short, such as `mirror:store/db`. */
  id: z.string(),
  kind: z.string(),
  /** The files, folders or globs that it bears on; `.` for the whole project. */
  paths,
  /** One or two plain sentences, fit to stand in an agent as they are. */
  text: z.string(),
  /** Empty for a lead: something worth a drafter's look that no program can vouch for. */
  anchors: z.array(z.custom<MinedAnchor>()),
  /** Present when a `{fact}` anchor may cite it. */
  parameters: z.optional(factParametersSchema),
  /** The kind of change that it matters for, worded to follow "Use to". */
  task: z.string().optional(),
  /** From 0 to 1: how much a newcomer loses by not knowing it. */
  weight: z.number(),
});

const areaSchema = z.object({
  name: z.string(),
  scope: paths,
  files: z.int(),
  commits: z.int(),
  /** The names of the folders that hold most of its code. */
  subjects: z.array(z.string()).optional(),
  /** Where its tests are, if not inside its scope. */
  tests: paths.optional(),
});

export const scanSchema = z.object({
  name: z.string(),
  files: z.int(),
  languages: z.array(z.object({ name: z.string(), share: z.number() })),
  stack: z.array(dependencySchema),
  packages: z.array(packageSchema),
  commands: z.array(commandSchema),
  generated: outputsSchema,
  mirrors: z.array(z.object({ paths })),
  areas: z.array(areaSchema),
  facts: z.array(factSchema),
  /** What the user should be told, such as a policy on AI contributions. */
  notices: z.array(z.string()),
  skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
});

export type Dependency = z.infer<typeof dependencySchema>;
export type Package = z.infer<typeof packageSchema>;
export type Command = z.infer<typeof commandSchema>;
export type Fact = z.infer<typeof factSchema>;
export type Area = z.infer<typeof areaSchema>;
export type Scan = z.infer<typeof scanSchema>;
