import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BILLING_AGENT, generateInHost } from '../support/generation.js';
import { hasSandbox } from '../support/host.js';
import { project } from '../support/project.js';
import { RETRY_CLAIM, SHOP } from '../support/shop.js';

const SANDBOX = ['--settings', JSON.stringify({ sandbox: { enabled: true } })];

test.runIf(hasSandbox).each([
  ['absent', {}],
  ['present', { '.claude/agents/notes.txt': '' }],
])(
  "with the Bash sandbox on and .claude/agents %s, the run stops before writing, and ends in the user's terminal",
  async (_, files) => {
    const shop = project({ ...SHOP, ...files });
    const run = await generateInHost(shop, { words: '--yes', args: SANDBOX });
    expect(run.said).toContain('sandbox does not let commands write to .claude/agents');
    expect(shop.git('status', '--porcelain')).toBe('');
    expect(shop.read('.agent-team/unwritten.diff')).toContain(`+- ${RETRY_CLAIM.text}`);

    const { command } = run.main.calls.at(-1).input;
    expect(spawnSync('sh', ['-c', command], { cwd: shop.root, env: shop.env }).status).toBe(0);
    expect(shop.read(BILLING_AGENT)).toContain(RETRY_CLAIM.text);
  },
);
