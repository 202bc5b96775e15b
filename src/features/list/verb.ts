import { AGENTS_FOLDER } from '../../repo/layout.js';
import { isUnder } from '../../repo/paths.js';
import { type Agent, discoverAssets } from '../../targets/claude/discover.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { shortened } from '../../text/wording.js';

const DESCRIPTION_WIDTH = 100;

const list: Verb = async ({ root }) => {
  const assets = discoverAssets(root);
  const own = assets.agents.filter((agent) => agent.origin === 'project');
  const user = assets.agents.filter((agent) => agent.origin === 'user');
  const outsideLinks = assets.outsideLinks.filter((link) => isUnder(link, AGENTS_FOLDER));
  const sections = [
    own.length === 0 ? [`No agents in ${AGENTS_FOLDER}.`] : section('Project agents', own),
    user.length === 0 ? [] : section('Your agents, in every project', user),
    outsideLinks.map((link) => `Not read: ${link} links to something outside the project.`),
  ];
  return {
    json: { agents: own.map(entry), userAgents: user.map(entry), outsideLinks },
    text: sections
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.map(printable).join('\n'))
      .join('\n\n'),
  };
};
export default list;

function entry({ file, loads, name, description, tools, problem }: Agent) {
  return { file, loads, name, description, tools, problem };
}

function section(title: string, agents: Agent[]): string[] {
  const lines = [`${title} (Claude Code loads ${agents.filter((agent) => agent.loads).length} of ${agents.length})`];
  for (const agent of agents) {
    if (!agent.loads) continue;
    const tools = agent.tools === null ? 'all' : agent.tools.join(', ') || 'none';
    lines.push(
      '',
      `  ${agent.name}  (${agent.file})`,
      `    ${shortened(agent.description, DESCRIPTION_WIDTH)}`,
      `    Tools: ${tools}`,
    );
  }
  for (const { file, problem } of agents) {
    if (problem) lines.push('', `  ${file}:${problem.line}`, `    Not loaded: ${problem.cause}.`);
  }
  return lines;
}
