// Counts the model requests of one generate run in the real Claude Code, with subagents in the background.
//
//   tsx bench/steps.ts [CHECKOUT...]
//
// Each checkout's plugin is driven by that checkout's own scripted model. By default it is this one.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SCOPES = { billing: 'src/billing/**', api: 'src/api/**', tables: 'src/db/**', tools: 'tools/**' };
/** Real subagents end minutes apart. These end far enough apart for the main conversation to deal with each in turn. */
const STAGGER_MS = 4000;

async function count(checkout: string, size: number) {
  const support = (name: string) => import(path.resolve(checkout, `test/support/${name}.ts`));
  const { generateInHost } = await support('generation');
  const { IN_BACKGROUND } = await support('host');
  const { obedientModel } = await support('obedient-model');
  const { writeFiles } = await support('project');
  const { BILLING, SHOP, draftOf, RETRY_CLAIM, thinkers } = await support('shop');

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'steps-'));
  const [root, home] = [path.join(scratch, 'shop'), path.join(scratch, 'home')];
  writeFiles(root, { ...SHOP, '.claude/agent-team.yaml': 'teamSize: 4\n' });
  const env = { PATH: process.env.PATH, HOME: home };
  execFileSync('git', ['init', '-q'], { cwd: root, env });

  const names = Object.keys(SCOPES).slice(0, size);
  const agents = Object.entries(SCOPES).map(([name, scope]) => ({ ...BILLING, name, scope: [scope] }));
  const claims = [1, 2, 3, 4, 5, 6].map((number) => ({ ...RETRY_CLAIM, text: `${RETRY_CLAIM.text} (${number})` }));
  const answer = thinkers({ roster: { agents: agents.slice(0, size) }, draft: draftOf(...claims) });
  const think = async (text: string, turn: number) => {
    const [, kind, name = ''] = /agent-team task (draft|doubt)-shop-(\w+)/.exec(text) ?? [];
    const place = kind === 'draft' ? names.indexOf(name) : size;
    if (turn === 0)
      await sleep(STAGGER_MS * (kind ? 1 + place : 1) + (kind === 'doubt' ? 500 * names.indexOf(name) : 0));
    return answer(text, turn);
  };
  const model = obedientModel({ think });
  const run = await generateInHost({ root, home, env }, { model, env: IN_BACKGROUND, onEnd() {} });
  const written = fs.readdirSync(path.join(root, '.claude/agents')).length;
  fs.rmSync(scratch, { recursive: true });
  const ofSubagents = run.requests.filter(({ agentId }: { agentId?: string }) => agentId).length;
  return { checkout, agents: written, main: run.requests.length - ofSubagents, subagents: ofSubagents };
}

const rows = [];
for (const checkout of process.argv.length > 2 ? process.argv.slice(2) : ['.'])
  for (const size of [2, 4]) rows.push(await count(checkout, size));
console.table(rows);
