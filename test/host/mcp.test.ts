import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BILLING_AGENT, generateInHost } from '../support/generation.js';
import { printedIn } from '../support/obedient-model.js';
import { CHECKOUT, project } from '../support/project.js';
import { toolCall } from '../support/scripted-model.js';
import { draftOf, RETRY_CLAIM, SHOP } from '../support/shop.js';

const DOCS_TOOLS = ['mcp__my-docs__resolve-library-id', 'mcp__my-docs__query-docs'];
const DOCS_CLAIM = {
  text: 'A retry on the next day is a new charge, as an idempotency key has expired by then.',
  anchors: [{ source: 'docs:/stripe/docs' }, { dependency: 'stripe', major: 14 }],
};

/** Makes the docs look-up as the CLI words it, loading the tools first. */
function lookUpDocs(printed, calls) {
  const [, lookup, resolve, libraryName, search, query] =
    /- (\S+): Call (\S+) for the library "(.*?)", then (\S+) .* query "(.*)"/.exec(printed);
  const [loaded, library, docs] = calls;
  const failed = calls.find(({ isError }) => isError);
  if (failed) return { errors: [{ lookup, error: failed.result }] };
  if (!loaded) return toolCall('ToolSearch', { query: `select:${resolve},${search}` });
  if (!library) return toolCall(resolve, { libraryName, query });
  if (!docs) return toolCall(search, { libraryId: library.result, query });
  return { results: [{ lookup, ref: library.result, text: docs.result }] };
}

async function generate({ allowed = DOCS_TOOLS, server = 'test/support/mcp-server.mjs' } = {}) {
  const shop = project(SHOP);
  const log = path.join(shop.home, 'mcp.log');
  fs.writeFileSync(log, '');
  const mcpServers = {
    'my-docs': { command: process.execPath, args: [path.join(CHECKOUT, server), 'context7', log] },
  };
  const run = await generateInHost(shop, {
    words: '--yes',
    args: [
      '--mcp-config',
      JSON.stringify({ mcpServers }),
      '--settings',
      JSON.stringify({ permissions: { allow: allowed } }),
    ],
    main: { collect: lookUpDocs },
    script: { draft: (brief) => draftOf(brief.includes('docs:/stripe/docs') ? DOCS_CLAIM : RETRY_CLAIM) },
  });
  return {
    run,
    agent: shop.read(BILLING_AGENT),
    served: fs.readFileSync(log, 'utf8').match(/(?<=^\{"name":")[^"]+/gm) ?? [],
    fallbacks:
      printedIn(run)
        .join('\n')
        .match(/.*FALLBACK_MODE.*/g) ?? [],
  };
}

test("a docs server's answer reaches the drafter, who cites it, and no subagent gets its tools", async () => {
  const { run, agent, served, fallbacks } = await generate();
  expect(served).toEqual(['resolve-library-id', 'query-docs']);
  expect(run.subagents[1].text).toContain('an idempotency key expires after a day');
  expect(agent).toContain(DOCS_CLAIM.text);
  expect([fallbacks, run.denials, run.subagents.flatMap(({ tools }) => tools)]).toEqual([[], [], []]);
});

test('a server that does not start counts as absent', async () => {
  const { run, agent, fallbacks } = await generate({ server: 'no-such-server.mjs' });
  expect(run.init.mcp_servers).toMatchObject([{ status: 'failed' }]);
  expect(fallbacks).toEqual([expect.stringContaining('No docs or tracker MCP server')]);
  expect(agent).toContain(RETRY_CLAIM.text);
});

test('the MCP call is the only thing that prompts, and the run goes on when it is refused', async () => {
  const { run, agent, served, fallbacks } = await generate({ allowed: [] });
  expect(run.denials.map(({ tool_name }) => tool_name)).toEqual([DOCS_TOOLS[0]]);
  expect(served).toEqual([]);
  expect(fallbacks).toHaveLength(1);
  expect(agent).toContain(RETRY_CLAIM.text);
});
