import { type FrontMatter, isMapping, type Problem } from './front-matter.js';
import { parseHostYaml } from './host-yaml.js';
import { declaredTools } from './tools.js';

interface AgentText {
  file: string;
  /** As the host parsed it; empty where it could not. */
  frontMatter: FrontMatter;
  /** All that follows the front matter, with its own line ends. */
  body: string;
  /** The line of the file on which `body` starts. */
  bodyLine: number;
}

/** `tools` is the declared list, or `null` for every tool. */
export type AgentFile = AgentText &
  (
    | { loads: true; name: string; description: string; tools: string[] | null; problem?: undefined }
    | { loads: false; name: null; description: null; tools: null; problem: Problem }
  );

export function skippedAgent(text: AgentText, problem: Problem): AgentFile {
  return { ...text, loads: false, name: null, description: null, tools: null, problem };
}

/** Reads an agent as Claude Code does, which is not as a front matter library would. */
export function readAgentFile(file: string, bytes: Uint8Array | string): AgentFile {
  const text = (typeof bytes === 'string' ? bytes : Buffer.from(bytes).toString('utf8')).replace(/^\uFEFF/, '');
  const { problem, ...parts } = splitAgent(text);
  const agent = { file, ...parts };
  if (!file.endsWith('.md')) return skippedAgent(agent, { cause: 'its extension is not a lower-case .md', line: 1 });
  const fault = problem ?? identityProblem(agent.frontMatter, text);
  if (fault) return skippedAgent(agent, fault);
  const { name, description, tools } = agent.frontMatter;
  return {
    ...agent,
    loads: true,
    name: String(name),
    description: String(description).replaceAll('\\n', '\n'),
    tools: declaredTools(tools),
  };
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

function splitAgent(text: string): Omit<AgentText, 'file'> & { problem?: Problem } {
  const whole = { frontMatter: {}, body: text, bodyLine: 1 };
  const start = /^---\s*\n/.exec(text)?.[0].length;
  if (start === undefined) return { ...whole, problem: { cause: whyNoOpening(text), line: 1 } };
  // The host stops at the next three dashes anywhere, even in the middle of a value.
  const end = text.indexOf('---', start);
  if (end === -1) return { ...whole, problem: { cause: 'its front matter has no closing ---', line: 1 } };

  const body = text.slice(end + 3).replace(/^[ \t]*\r?\n/, '');
  const parts = { frontMatter: {}, body, bodyLine: lineAt(text, text.length - body.length) };
  const yaml = parseHostYaml(text.slice(start, end));
  if ('value' in yaml) return { ...parts, frontMatter: isMapping(yaml.value) ? yaml.value : {} };
  const problem =
    text[end - 1] === '\n'
      ? { cause: `its front matter is not valid YAML: ${yaml.error}`, line: lineAt(text, start) + yaml.line - 1 }
      : { cause: 'a --- within a line ends its front matter, and leaves invalid YAML', line: lineAt(text, end) };
  return { ...parts, problem };
}

function whyNoOpening(text: string): string {
  if (text.slice(0, 8).includes('\0')) return 'it is saved as UTF-16, not UTF-8';
  if (text.startsWith('---')) return 'its first line holds more than ---';
  return /^\s*---\s*\n(?:.*\r?\n)*?name:/m.test(text.slice(0, 2000))
    ? 'its front matter does not start on line 1'
    : 'it has no front matter';
}

function identityProblem(frontMatter: FrontMatter, text: string): Problem | undefined {
  const at = (key: string, cause: string) => ({
    cause,
    line: key in frontMatter ? lineAt(text, Math.max(0, text.search(new RegExp(`^${key}\\b`, 'm')))) : 1,
  });
  for (const key of ['name', 'description']) {
    const value = frontMatter[key];
    if (value === undefined) return at(key, `it has no ${key}`);
    if (value === null || value === '') return at(key, `its ${key} is empty`);
    if (typeof value !== 'string') return at(key, `its ${key} is not text, and needs quotes`);
  }
  return String(frontMatter.name).includes(':') ? at('name', 'its name holds a colon') : undefined;
}
