import { isIgnored } from '../../repo/git-queries.js';
import { AGENTS_FOLDER, RECORDS_FOLDER } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { counted, listed } from '../../text/wording.js';
import { exportAdvice } from '../exports/advice.js';
import type { AgentReport } from './plan-agents.js';

/** For instance "6 claims (2 mined by a program, 4 drafted by a model)". */
function describeClaims({ checked, inferred, stated }: AgentReport): string {
  const origins = Object.entries({
    'mined by a program': checked,
    'drafted by a model': inferred,
    'from you': stated,
  }).filter(([, count]) => count > 0);
  const total = counted(checked + inferred + stated, 'claim');
  if (origins.length === 1) return `${total} ${origins[0]?.[0]}`;
  return `${total} (${origins.map(([origin, count]) => `${count} ${origin}`).join(', ')})`;
}

/** A line for each agent: where it is, and how its claims came out. */
export function describeAgents(reports: readonly AgentReport[]): string {
  const describe = (report: AgentReport) => {
    const { name, file, dropped, tokens, notes, wiring = [], servers = [] } = report;
    const leftOut = dropped.length > 0 ? `, with ${dropped.length} more left out` : '';
    const headline = file
      ? `- ${file}: ${describeClaims(report)}${leftOut}; about ${tokens} tokens a use`
      : `- ${name}`;
    const wired = [
      ...wiring.map((each) => `${each.file}: ${each.purpose}`),
      ...(servers.length > 0 ? [`MCP servers: ${servers.join(', ')}`] : []),
    ];
    return [headline, ...[...wired, ...notes].map((note) => `  - ${note}`)].join('\n');
  };
  return reports.map(describe).join('\n');
}

/** What to do with a team that was just written. */
export function nextSteps(repo: Repo, reports: readonly AgentReport[]): string {
  const written = reports.flatMap(({ file }) => file ?? []);
  const wiringFolders = reports.flatMap(({ wiring = [] }) => wiring.map(({ file }) => file.split('/', 2).join('/')));
  const folders = [...new Set([AGENTS_FOLDER, ...wiringFolders, RECORDS_FOLDER])].map((folder) => `${folder}/`);
  const sharing = isIgnored(repo, written)
    ? `git ignores these files, so they stay on this machine. To share them, stop ignoring ${listed(folders)}.`
    : `To share the team, commit ${listed(folders)}.`;
  const isDrafted = reports.some(({ inferred }) => inferred > 0);
  const caution = isDrafted ? ' The code that each claim cites is there, but a model can still misread it.' : '';
  return [
    'What to do next:',
    `1. Read the claims, and change or delete any line that you like.${caution}`,
    `2. ${sharing}`,
    `3. Ask Claude Code for a change as you always do. A specialist's claims arrive when one of its files is read, and new agents are available from your next message.`,
    '4. When the code has moved on, /agent-team-creator:check finds the stale claims and /agent-team-creator:refresh repairs them.',
    ...exportAdvice(repo).map((advice, index) => `${index + 5}. ${advice}`),
  ].join('\n');
}
