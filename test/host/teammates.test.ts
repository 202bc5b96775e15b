import { expect, test, vi } from 'vitest';
import { WITH_PLUGIN } from '../support/host.js';
import { toolCall } from '../support/scripted-model.js';
import { AGENT, fullDraft, shopWithAgent } from '../support/team.js';
import { hasTerminal, openTerminal } from '../support/terminal.js';

const GENERATED = 'src/api/client.gen.ts';
const TEAMS = { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1', CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' };

test.runIf(hasTerminal)('teammates keep the guard of their agent under any name, and can do teamwork', async () => {
  const shop = await shopWithAgent();
  await shop.add(fullDraft({ name: 'shop-reviewer', role: 'reviewer' }));
  shop.edit(AGENT.replace('billing', 'reviewer'), 'Grep, Glob\n', 'Write\n');
  shop.commit('Widen the reviewer');
  const write = (file) => toolCall('Write', { file_path: shop.path(file), content: 'made' });
  const read = toolCall('Read', { file_path: shop.path(GENERATED) });
  const teamwork = [
    toolCall('TaskUpdate', { taskId: '1', status: 'in_progress' }),
    toolCall('SendMessage', { to: 'team-lead', summary: 'Report', message: 'It looks fine.' }),
  ];
  // The host gives the second teammate named "sam" another name.
  const teammates = {
    renamed: { name: 'sam', agent: 'shop-reviewer', calls: [write('by-renamed'), ...teamwork] },
    specialist: { name: 'sam', agent: 'shop-billing', calls: [write('by-specialist'), read, write(GENERATED)] },
    namesake: { name: 'shop-reviewer', agent: 'shop-reviewer', calls: [write('by-namesake'), ...teamwork] },
  };
  const lead = [
    toolCall('TaskCreate', { subject: 'Review', description: 'Review the change.' }),
    Object.entries(teammates).map(([key, { name, agent }]) =>
      toolCall('Agent', { name, subagent_type: agent, description: 'Work', prompt: `You are the ${key} one.` }),
    ),
  ];
  const results = {};
  const model = ({ agentId, turn, text, calls }) => {
    if (!agentId) return lead[turn] ?? 'done';
    const [, key] = /You are the (\w+) one/.exec(text);
    const next = teammates[key].calls[turn];
    if (!next) results[key] = calls.map(({ result, isError }) => (isError ? result : 'passed'));
    return next ?? 'done';
  };
  const args = ['Start the team', ...WITH_PLUGIN, '--teammate-mode', 'in-process', '--allowedTools', 'Write'];
  const terminal = await openTerminal(shop, args, { model, env: TEAMS });
  await vi.waitFor(() => expect(Object.keys(results), terminal.screen()).toHaveLength(3), 60_000);

  const reviewing = [expect.stringContaining('The reviewer shop-reviewer only reads'), 'passed', 'passed'];
  expect(results).toEqual({
    renamed: reviewing,
    namesake: reviewing,
    specialist: ['passed', 'passed', expect.stringContaining('is generated')],
  });
  expect(shop.git('status', '--short')).toBe('?? by-specialist');
});
