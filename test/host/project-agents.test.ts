import { expect, test } from 'vitest';
import { runHost } from '../support/host.js';
import { project } from '../support/project.js';
import { agentCall, inTurn, toolCall } from '../support/scripted-model.js';

const agentFile = (name) => `---\nname: ${name}\ndescription: Reads.\ntools: Read, Grep\n---\nYou are ${name}.\n`;

test('the host gives a project agent its body and tools, and does not load a staged file', async () => {
  const shop = project({
    '.claude/agents/reader.md': agentFile('reader'),
    '.claude/agents/.staged.md.agent-team-tmp': agentFile('staged'),
  });
  const { init, subagents } = await runHost(shop, { model: inTurn(agentCall('reader', 'Look')) });
  expect(init.agents).not.toContain('staged');
  expect(subagents).toMatchObject([{ tools: ['Read', 'Grep'], system: expect.stringContaining('You are reader.') }]);
});

test('a call that needs permission is denied, and a resumed conversation remembers it', async () => {
  const shop = project();
  const first = await runHost(shop, { model: inTurn(toolCall('Bash', { command: 'touch made' })) });
  expect(first.denials).toMatchObject([{ tool_name: 'Bash' }]);
  expect(shop.exists('made')).toBe(false);
  const second = await runHost(shop, { prompt: 'Go on', resume: first.session });
  expect(second.session).toBe(first.session);
  expect(second.main.calls).toMatchObject([{ name: 'Bash', isError: true }]);
});
