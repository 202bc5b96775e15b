import { parse } from 'yaml';
import * as z from 'zod';
import { CannotRun, messageOf } from '../errors.js';

/** People leave out the brackets around a list of one. */
const names = z.union(
  [
    z.array(z.string().min(1)),
    z
      .string()
      .min(1)
      .transform((name) => [name]),
  ],
  'give a list of names or patterns, in quotes',
);

export const settingsSchema = z.strictObject({
  exclude: names.optional().describe('Files, folders and globs that are never read or cited.'),
  teamSize: z.int().min(1).max(12).optional().describe('The most agents in a generated team.'),
  prefix: z
    .string()
    .regex(/^[a-z][a-z0-9-]{0,23}$/, 'use up to 24 lower-case letters, digits and hyphens, starting with a letter')
    .optional()
    .describe("What generated names start with. By default, the project's name."),
  model: z
    .string()
    .regex(/^[\w.:/@[\]-]+$/, 'use an alias such as sonnet, or a model id')
    .optional()
    .describe('The model of generated agents. By default, inherit.'),
  commitGuard: z
    .boolean()
    .optional()
    .describe('Whether the agents run a committed guard, for teammates without the plugin. By default, false.'),
  disabledRules: names.optional().describe('Rules that check does not report, such as long-description.'),
  startupCheck: z
    .boolean()
    .optional()
    .describe('Whether Claude Code tells of stale agents when it starts. By default, true.'),
  review: z
    .strictObject({
      prefer: z.array(z.string()).optional().describe('Agents whose advice wins before any rule, the strongest first.'),
      order: z
        .array(z.enum(['security', 'architect', 'confidence']))
        .optional()
        .describe('The rules that settle a conflict, in order.'),
      unsureBelow: z
        .number()
        .min(0)
        .max(1)
        .optional()
        .describe('When every side is less confident than this, the user is asked.'),
    })
    .optional()
    .describe('How a review settles conflicting advice.'),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A key with no value is as good as left out. */
const withoutEmptyKeys = (data: unknown): unknown =>
  typeof data === 'object' && data !== null && !Array.isArray(data)
    ? Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null))
    : data;

export function parseSettings(file: string, text: string | undefined): Settings {
  if (text === undefined) throw new CannotRun(`${file} is not a text file.`, 'Save it as UTF-8.');
  let data: unknown;
  try {
    data = parse(text, { logLevel: 'error' });
  } catch (error) {
    throw new CannotRun(
      `${file} is not valid YAML: ${messageOf(error).split('\n')[0]}`,
      'Mend that line. A pattern that starts with * or ! needs quotes.',
    );
  }
  const result = settingsSchema.safeParse(withoutEmptyKeys(data ?? {}));
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new CannotRun(
    `${file}: ${causes.join('; ')}.`,
    `Mend or delete the setting. The settings are ${Object.keys(settingsSchema.shape).join(', ')}.`,
  );
}
