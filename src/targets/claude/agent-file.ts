import type { FrontMatter, Problem } from '../../markdown/front-matter.js';
import { withoutBom } from '../../text/lines.js';
import { fatalHooks } from './hooks.js';
import { type HostParts, lineOfKey, splitAsHost } from './host-split.js';
import { declaredTools } from './tools.js';

const MAX_NAME_LENGTH = 256;
const MAX_AGENT_BYTES = 1024 * 1024;

type AgentText = Omit<HostParts, 'problem'> & { file: string };

/** `tools` is the declared list less `disallowedTools`, or `null` for every tool. */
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
  const text = withoutBom(typeof bytes === 'string' ? bytes : Buffer.from(bytes).toString('utf8'));
  const { problem, ...parts } = splitAsHost(text);
  const agent = { file, ...parts };
  const skipped = (cause: string, fix: string) => skippedAgent(agent, { cause, line: 1, fix });
  if (!file.endsWith('.md')) return skipped('its extension is not a lower-case .md', 'Rename it to end in .md.');
  if (Buffer.byteLength(text) > MAX_AGENT_BYTES) return skipped('it is larger than 1 MiB', 'Shorten it.');
  const fault = problem ?? identityProblem(agent.frontMatter, text) ?? hooksProblem(agent.frontMatter, text);
  if (fault) return skippedAgent(agent, fault);
  const { name, description, tools, disallowedTools } = agent.frontMatter;
  const denied = declaredTools(disallowedTools) ?? [];
  return {
    ...agent,
    loads: true,
    name: String(name),
    description: String(description).replaceAll('\\n', '\n'),
    tools: declaredTools(tools)?.filter((entry) => !denied.includes(entry)) ?? null,
  };
}

function identityProblem(frontMatter: FrontMatter, text: string): Problem | undefined {
  const at = (key: string, cause: string, fix: string) => ({ cause, line: lineOfKey(text, key), fix });
  for (const key of ['name', 'description']) {
    const value = frontMatter[key];
    if (value === undefined) return at(key, `it has no ${key}`, `Add a ${key} to the front matter.`);
    if (value === null || value === '') return at(key, `its ${key} is empty`, `Write a ${key}.`);
    if (typeof value !== 'string') return at(key, `its ${key} is not text`, `Put the ${key} in quotes.`);
  }
  const name = String(frontMatter.name);
  const rename = 'Use a short name of lower-case letters, digits and hyphens.';
  if (name.startsWith('-')) return at('name', 'its name starts with a hyphen', rename);
  if (name.normalize('NFKC').includes(':')) return at('name', 'its name holds a colon', rename);
  if (name.length > MAX_NAME_LENGTH) return at('name', `its name is over ${MAX_NAME_LENGTH} characters`, rename);
  return undefined;
}

function hooksProblem(frontMatter: FrontMatter, text: string): Problem | undefined {
  const fatal = fatalHooks(frontMatter);
  const fix = 'Under hooks, give each event a list of matchers, each with its own list of hooks.';
  return fatal && { cause: fatal.cause, line: lineOfKey(text, fatal.key), fix: fatal.fix ?? fix };
}
