import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import type * as z from 'zod';

const MAX_REPLY_CHARACTERS = 200_000;

export type Parsed<T> = { ok: true; value: T } | { ok: false; errors: string[] };

const refusal = (error: string): Parsed<never> => ({ ok: false, errors: [error] });

const OBJECT_START = /\{\s*"/;

/** Whether a text starts a JSON object anywhere, even one that is malformed or cut off. */
export const holdsJson = (text: string): boolean => OBJECT_START.test(text);

/** The JSON object in a model's reply. Prose or a code fence around it, and a trailing comma, are no fault. */
export function readJsonReply(reply: string): Parsed<unknown> {
  if (reply.length > MAX_REPLY_CHARACTERS) return refusal(`The reply is over ${MAX_REPLY_CHARACTERS} characters.`);
  const start = [/(?<=^[ \t\uFEFF]{0,40})\{\s*"/m, OBJECT_START]
    .map((opening) => reply.search(opening))
    .find((index) => index >= 0);
  if (start === undefined) return refusal('The reply holds no JSON object.');
  const text = reply.slice(start);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    return refusal('The JSON is nested too deeply.');
  }
  const [fault] = errors;
  if (!fault || isWhole(text.slice(0, fault.offset))) return { ok: true, value };
  if (errors.some(({ offset }) => offset >= text.trimEnd().length)) {
    return refusal('The JSON is cut off, or a bracket is not closed. Send it whole, and shorter if need be.');
  }
  const near = text.slice(Math.max(0, fault.offset - 60), fault.offset + 30);
  return refusal(`The JSON is malformed (${printParseErrorCode(fault.error)}) near: ${near}`);
}

function isWhole(text: string): boolean {
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true });
  return errors.length === 0;
}

/** Each error says where in the value it stands. */
export function conform<T>(schema: z.ZodType<T>, value: unknown): Parsed<T> {
  const result = schema.safeParse(value);
  if (result.success) return { ok: true, value: result.data };
  const errors = result.error.issues.map(({ path, message }) => `${path.join('.') || 'the top level'}: ${message}`);
  return { ok: false, errors: errors.slice(0, 20) };
}
