import matter from 'gray-matter';
import { parse, YAMLParseError } from 'yaml';
import { messageOf } from '../errors.js';

export type FrontMatter = Record<string, unknown>;

/** Why a file cannot be used as it stands. Lines count from 1. */
export interface Problem {
  cause: string;
  line: number;
  fix?: string;
}

export interface MarkdownFile {
  frontMatter: FrontMatter;
  body: string;
  problem?: Problem;
}

export const isMapping = (value: unknown): value is FrontMatter =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Splits a skill, rule or report, and never throws. Agents have rules of their own: see `readAgentFile`. */
export function readFrontMatter(text: string): MarkdownFile {
  const unread = (cause: string, line: number) => ({ frontMatter: {}, body: text, problem: { cause, line } });
  const language = /^\uFEFF?---(?!-)(.*)/.exec(text)?.[1]?.trim();
  if (language === undefined) return { frontMatter: {}, body: text };
  // gray-matter would evaluate `---js`.
  if (language !== '') return unread('text follows the opening ---', 1);
  if (!/\n---/.test(text)) return unread('the front matter has no closing ---', 1);
  try {
    // Passing options also turns off gray-matter's cache, which keeps failed parses as successes.
    const { data, content } = matter({ content: text }, { engines: { yaml: parseYaml } });
    return isMapping(data) ? { frontMatter: data, body: content } : unread('the front matter holds no keys', 2);
  } catch (error) {
    const line = error instanceof YAMLParseError ? (error.linePos?.[0].line ?? 1) : 1;
    return unread(`the front matter is not valid YAML: ${messageOf(error).replace(/ at line \d+.*/s, '')}`, line);
  }
}

/** gray-matter cuts at `\n---`, which leaves half of a CRLF behind. */
const parseYaml = (source: string): object => parse(source.replace(/\r$/, ''), { logLevel: 'error' }) ?? {};
