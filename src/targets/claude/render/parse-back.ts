import { isDeepStrictEqual } from 'node:util';
import { lexer, type Tokens } from 'marked';
import { claimsOf } from '../../../claims/claim.js';
import type { AgentContent } from '../../target.js';
import { readAgentFile } from '../agent-file.js';
import { bodyLines, MAX_BODY_LINES } from './agent.js';
import { mayImport, withoutImports } from './imports.js';
import { ROLES } from './roles.js';

/** Reads a rendered agent as the host and a Markdown parser would, and says how it differs from what was meant, if it does. */
export function parseBack(text: string, meant: AgentContent): string | undefined {
  const agent = readAgentFile(`${meant.name}.md`, text);
  if (!agent.loads) return `it would not load, as ${agent.problem.cause}`;
  if (agent.name !== meant.name) return 'its name would be read differently';
  // The host turns a literal \n into a line break, and there is no way to escape that.
  if (agent.description !== meant.description.replaceAll('\\n', '\n'))
    return 'its description would be read differently';
  if (!isDeepStrictEqual(agent.tools, ROLES[meant.role].tools)) return 'it would get other tools than its role has';
  const lines = bodyLines(meant);
  if (lines > MAX_BODY_LINES)
    return `its body has ${lines} lines, and the limit is ${MAX_BODY_LINES}; leave some claims out`;
  if (mayImport(agent.body)) return 'Claude Code would take an @ in it for the import of a file';
  const items = lexer(agent.body)
    .flatMap((token) => (token.type === 'list' ? (token as Tokens.List).items : []))
    .map((item) => item.raw.replace(/^\S+ /, '').trim());
  const lost = claimsOf(meant.sections).find((claim, index) => withoutImports(claim.text) !== items[index]);
  return lost && `this claim would not be read as a list item: ${lost.text}`;
}
