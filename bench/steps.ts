// Counts the model requests of one generate run in the interactive Claude Code, which needs tmux.
//
//   tsx bench/steps.ts SECONDS [CHECKOUT...]
//
// The subagents of each kind end SECONDS apart. Each checkout's plugin is driven by that checkout's own scripted model.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFiles } from '../test/support/project.js';
import { BILLING, draftOf, RETRY_CLAIM, SHOP } from '../test/support/shop.js';
import { openTerminal } from '../test/support/terminal.js';

const SCOPES = { billing: 'src/billing/**', api: 'src/api/**', tables: 'src/db/**', tools: 'tools/**' };
const [seconds = '10', ...checkouts] = process.argv.slice(2);

async function modelFor(checkout: string, size: number) {
  const { obedientModel } = await import(path.resolve(checkout, 'test/support/obedient-model.ts'));
  const { thinkers } = await import(path.resolve(checkout, 'test/support/shop.ts'));
  const agents = Object.entries(SCOPES).map(([name, scope]) => ({ ...BILLING, name, scope: [scope] }));
  const claims = [1, 2, 3, 4, 5, 6].map((number) => ({ ...RETRY_CLAIM, text: `${RETRY_CLAIM.text} (${number})` }));
  const answer = thinkers({ roster: { agents: agents.slice(0, size) }, draft: draftOf(...claims) });
  const think = async (text: string, turn: number) => {
    const [, name = 'billing'] = /agent-team task (?:draft|doubt)-shop-(\w+)/.exec(text) ?? [];
    if (turn === 0) await sleep(Number(seconds) * 1000 * (1 + Object.keys(SCOPES).indexOf(name)));
    return answer(text, turn);
  };
  return obedientModel({ think });
}

async function count(checkout: string, size: number) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'steps-'));
  const [root, home] = [path.join(scratch, 'shop'), path.join(scratch, 'home')];
  writeFiles(root, { ...SHOP, '.claude/agent-team.yaml': 'teamSize: 4\n' });
  const env = { PATH: process.env.PATH, HOME: home };
  execFileSync('git', ['init', '-q'], { cwd: root, env });

  const ends: Array<() => void> = [];
  const args = ['/agent-team-creator:generate', '--plugin-dir', path.resolve(checkout)];
  const options = { model: await modelFor(checkout, size), onEnd: (end: () => void) => ends.push(end) };
  const { requests } = await openTerminal({ root, home, env }, args, options);
  while (!requests.some(({ latest }) => latest.includes(`Wrote ${size} agents`))) await sleep(1000);
  // News of a subagent that comes after the summary costs a request too.
  await sleep(5000);
  for (const end of ends) end();
  fs.rmSync(scratch, { recursive: true, maxRetries: 3 });
  const subagents = requests.filter(({ agentId }) => agentId).length;
  return { checkout, agents: size, main: requests.length - subagents, subagents };
}

const runs = (checkouts.length > 0 ? checkouts : ['.']).flatMap((checkout) =>
  [2, 4].map((size) => count(checkout, size)),
);
console.table(await Promise.all(runs));
