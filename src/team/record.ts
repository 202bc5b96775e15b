import * as z from 'zod/mini';
import { claimSchema, sectionSchema } from '../claims/claim.js';
import type { Profile } from '../claims/draft.js';
import { roleSchema } from '../claims/role.js';
import { byCodeUnit } from '../repo/paths.js';
import { outputsSchema } from '../scan/outputs.js';
import { NAME } from './names.js';

/** Raise this only with a tested migration from every earlier version. */
export const FORMAT_VERSION = 1;

/** A rule or a recipe skill that goes with an agent or a shared skill. `title` is the recipe's section, and `lines` the file as last generated. */
const wiringFileSchema = z.object({
  kind: z.enum(['rule', 'recipe']),
  name: z.string().check(z.regex(NAME)),
  title: z.optional(z.string()),
  lines: z.array(z.string()),
});

const everyRecord = {
  formatVersion: z.literal(FORMAT_VERSION),
  name: z.string().check(z.regex(NAME)),
  description: z.string(),
  generatedAt: z.string(),
  sections: z.array(sectionSchema),
  /** Claims that the user deleted or turned down, which must never return. */
  tombstones: z.array(claimSchema),
  /** The file as last generated, a line an entry so that git can diff it. Hand edits are told from it. */
  lines: z.array(z.string()),
  wiring: z.optional(z.array(wiringFileSchema)),
};

export const agentRecordSchema = z.object({
  ...everyRecord,
  kind: z.literal('agent'),
  /** The file was written by hand, and stays its author's. */
  adopted: z.optional(z.literal(true)),
  role: roleSchema,
  domains: z.array(z.string()),
  scope: z.array(z.string()),
  /** The folders outside the scope when the agent was written. Code in any other folder is new. */
  knownFolders: z.optional(z.array(z.string())),
  /** Generated files, so that the guard needs no scan. */
  outputs: z.optional(outputsSchema),
  model: z.string(),
  /** It came from a draft file through `add`, and so is given no MCP server. Earlier releases marked that by leaving out `wiring`. */
  added: z.optional(z.literal(true)),
  /** The fixes that were read for lessons, and the `generatedAt` that the record had before any was. */
  learnt: z.optional(z.object({ since: z.string(), fixes: z.array(z.string()) })),
});

/** A skill holds the claims that several agents share. */
const skillRecordSchema = z.object({ ...everyRecord, kind: z.literal('skill') });

export const recordSchema = z.discriminatedUnion('kind', [agentRecordSchema, skillRecordSchema]);
export const sectionsSchema = z.object({ sections: everyRecord.sections });

export type WiringFile = z.infer<typeof wiringFileSchema>;
export type AgentRecord = z.infer<typeof agentRecordSchema>;
export type SkillRecord = z.infer<typeof skillRecordSchema>;
export type TeamRecord = AgentRecord | SkillRecord;

/** How a record is described to a miner or a drafter. A shared skill is described as being for the whole project. */
export function profileOf(record: TeamRecord): Profile {
  const { name, description } = record;
  return record.kind === 'agent' ? record : { name, description, role: 'specialist', domains: [], scope: [] };
}

/** Keys are sorted, so that equal records are equal bytes. */
export function serialiseRecord(record: TeamRecord): string {
  // Format 1 has an agent's keys in a skill's record too, and earlier releases refuse a record without them.
  const stored = record.kind === 'skill' ? { ...profileOf(record), model: 'inherit', ...record } : record;
  const sorted = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byCodeUnit(a, b)))
      : value;
  return `${JSON.stringify(stored, sorted, 2)}\n`;
}

export const wasAdded = ({ added, wiring }: AgentRecord): boolean => added === true || wiring === undefined;
