import * as z from 'zod/mini';
import { claimSchema, sectionSchema } from '../claims/claim.js';
import { roleSchema } from '../claims/role.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../repo/layout.js';
import { byCodeUnit } from '../repo/paths.js';
import { outputsSchema } from '../scan/outputs.js';
import { NAME } from './names.js';

/** Raise this only with a tested migration from every earlier version. */
export const FORMAT_VERSION = 1;

/** A rule or a recipe skill that leads to an agent. `title` is the recipe's section, and `lines` the file as last generated. */
const entranceSchema = z.object({
  kind: z.enum(['rule', 'recipe']),
  name: z.string().check(z.regex(NAME)),
  title: z.optional(z.string()),
  lines: z.array(z.string()),
});

export const recordSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** A skill holds the claims that several agents share. */
  kind: z.enum(['agent', 'skill']),
  /** The file was written by hand, and stays its author's. */
  adopted: z.optional(z.literal(true)),
  name: z.string().check(z.regex(NAME)),
  description: z.string(),
  role: roleSchema,
  domains: z.array(z.string()),
  scope: z.array(z.string()),
  /** The folders outside the scope when the agent was written. Code in any other folder is new. */
  knownFolders: z.optional(z.array(z.string())),
  /** Generated files, so that the guard needs no scan. */
  outputs: z.optional(outputsSchema),
  model: z.string(),
  generatedAt: z.string(),
  sections: z.array(sectionSchema),
  /** Claims that the user deleted, which must never return. */
  tombstones: z.array(claimSchema),
  /** Absent for an agent that was added alone. */
  wiring: z.optional(z.array(entranceSchema)),
  /** The file as last generated, a line an entry so that git can diff it. Hand edits are told from it. */
  lines: z.array(z.string()),
});

export const sectionsSchema = z.pick(recordSchema, { sections: true });

export type Entrance = z.infer<typeof entranceSchema>;
export type AgentRecord = z.infer<typeof recordSchema>;

// Paths follow from the name. A record is a file that anyone can commit, so it never chooses where to write.
export const recordPath = (name: string): string => `${RECORDS_FOLDER}/${name}.json`;
export const agentPath = (name: string): string => `${AGENTS_FOLDER}/${name}.md`;

/** Keys are sorted, so that equal records are equal bytes. */
export function serialiseRecord(record: AgentRecord): string {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byCodeUnit(a, b)))
      : value;
  return `${JSON.stringify(record, sorted, 2)}\n`;
}
