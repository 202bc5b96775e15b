import { listed } from '../evidence/miners/wording.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../repo/layout.js';
import type { Repo } from '../repo/repo.js';
import type { AgentReport } from './delivery.js';

/** A line for each agent: where it is, and how its claims came out. */
export function describeAgents(reports: readonly AgentReport[]): string {
  const describe = ({
    name,
    file,
    checked,
    inferred,
    stated,
    dropped,
    tokens,
    notes,
    wiring = [],
    servers = [],
  }: AgentReport) => {
    const counts = [
      `${checked} checked`,
      `${inferred} inferred`,
      ...(stated > 0 ? [`${stated} stated`] : []),
      `${dropped.length} dropped`,
    ];
    const headline = file ? `- ${file}: ${counts.join(', ')}; about ${tokens} tokens a use` : `- ${name}`;
    const wired = [
      ...wiring.map((each) => `${each.file}: ${each.purpose}`),
      ...(servers.length > 0 ? [`MCP servers: ${servers.join(', ')}`] : []),
    ];
    return [headline, ...[...wired, ...notes].map((note) => `  ${note}`)].join('\n');
  };
  return reports.map(describe).join('\n');
}

/** What to do with a team that was just written. */
export function nextSteps(repo: Repo, reports: readonly AgentReport[]): string {
  const written = reports.flatMap(({ file }) => file ?? []);
  const isIgnored = written.some((file) => repo.git(['check-ignore', '-q', '--', file]).ok);
  const wiringFolders = reports.flatMap(({ wiring = [] }) => wiring.map(({ file }) => file.split('/', 2).join('/')));
  const folders = [...new Set([AGENTS_FOLDER, ...wiringFolders, RECORDS_FOLDER])].map((folder) => `${folder}/`);
  const sharing = isIgnored
    ? `git ignores these files, so they stay on this machine. To share them, stop ignoring ${listed(folders, folders.length)}.`
    : `To share them, commit ${listed(folders, folders.length)}.`;
  return [
    ...(reports.some(({ inferred }) => inferred > 0)
      ? [
          'A checked claim was established by a program. An inferred one was read from the code by a model: its anchors hold, but give it a read.',
        ]
      : []),
    `New agents are available in Claude Code from your next message. The files are yours to edit. ${sharing}`,
  ].join('\n');
}
