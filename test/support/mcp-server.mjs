// A stdio MCP server with the documented tool shapes. Arguments: which server to be, a file to log calls to, and how to misbehave.
import fs from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';

const [kind, log, fault] = process.argv.slice(2);

const SERVERS = {
  context7: {
    'resolve-library-id': [{ libraryName: z.string(), query: z.string() }, ({ libraryName }) => `/${libraryName}/docs`],
    'query-docs': [
      { libraryId: z.string(), query: z.string() },
      () => 'Since version 14, an idempotency key expires after a day.',
    ],
  },
  github: {
    search_issues: [{ query: z.string() }, () => '#12 A retry charged the customer twice'],
  },
};

const server = new McpServer({ name: kind, version: '1.0.0' });
for (const [name, [inputSchema, answer]] of Object.entries(SERVERS[kind])) {
  server.registerTool(name, { description: name, inputSchema }, (input) => {
    fs.appendFileSync(log, `${JSON.stringify({ name, input })}\n`);
    if (fault === 'failing') throw new Error('401 not signed in');
    return { content: [{ type: 'text', text: answer(input) }] };
  });
}
await server.connect(new StdioServerTransport());
