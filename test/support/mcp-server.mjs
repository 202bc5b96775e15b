// A stdio MCP server with the documented tool shapes.
// Arguments: which server to be, a file to log calls to, how to misbehave, and for a tracker the JSON file that holds its issues.
import fs from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';
import { TRACKERS, WRITES } from './trackers.mjs';

const [kind, log, fault, issuesFile] = process.argv.slice(2);
const issues = issuesFile ? JSON.parse(fs.readFileSync(issuesFile, 'utf8')) : [];

const CONTEXT7 = {
  'resolve-library-id': [{ libraryName: z.string(), query: z.string() }, ({ libraryName }) => `/${libraryName}/docs`],
  'query-docs': [
    { libraryId: z.string(), query: z.string() },
    () => 'Since version 14, an idempotency key expires after a day.',
  ],
};

const server = new McpServer({ name: kind, version: '1.0.0' });
for (const [name, [shape, answer]] of Object.entries(kind === 'context7' ? CONTEXT7 : TRACKERS[kind](issues, fault))) {
  server.registerTool(name, { description: name, inputSchema: z.strictObject(shape) }, async (input) => {
    fs.appendFileSync(log, `${JSON.stringify({ name, input })}\n`);
    if (fault === 'failing') throw new Error('401 not signed in');
    const result = answer(input);
    if (issuesFile) fs.writeFileSync(issuesFile, JSON.stringify(issues));
    // The write is made, and its answer never comes.
    if (fault === 'hanging' && WRITES.test(name)) await new Promise(() => {});
    return { content: [{ type: 'text', text: typeof result === 'string' ? result : JSON.stringify(result) }] };
  });
}
await server.connect(new StdioServerTransport());
