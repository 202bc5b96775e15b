// https://developers.openai.com/codex/subagents
import { stringify } from 'smol-toml';
import { listed } from '../text/wording.js';
import { type ExportTarget, isReadOnly } from './export-target.js';

/** A TOML string that keeps its lines, so that a change to one claim is a change to one line. */
function multiline(text: string): string {
  const escapeLine = (line: string) => stringify({ line }).trim().slice('line = "'.length, -1);
  return `"""\n${text.split('\n').map(escapeLine).join('\n')}\n"""`;
}

export const codex: ExportTarget = {
  title: 'Codex',
  signs: ['.codex', 'AGENTS.md'],
  // Codex drops an agent that has a key which it does not know.
  agents: {
    folder: '.codex/agents',
    extension: '.toml',
    render(agent, notice) {
      const { slug, description, body } = agent;
      const keys = stringify({ name: slug, description, ...(isReadOnly(agent) && { sandbox_mode: 'read-only' }) });
      return `# ${notice}\n${keys.trim()}\ndeveloper_instructions = ${multiline(body)}\n`;
    },
  },
  cautions(agents) {
    const readers = agents.filter(isReadOnly).map(({ slug }) => slug);
    const unenforced = `Read-only is not enforced for ${listed(readers)}: Codex gives an agent the sandbox of the session, whatever its file asks for. To be sure, start it as \`codex --sandbox read-only\`.`;
    return [
      'It loads the agents only in a project that you trust, and uses one only when you ask for it.',
      ...(readers.length > 0 ? [unenforced] : []),
    ];
  },
};
