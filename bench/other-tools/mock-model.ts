// A model on loopback that speaks the three protocols of the tools: OpenAI's Chat Completions and Responses, and Gemini's.
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ToolCall {
  name: string;
  namespace?: string;
  input: object;
}

export interface ModelRequest {
  /** Every string in the request, joined. */
  text: string;
  tools: string[];
  keys: string[];
}

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

const namesOf = (tools = []): string[] =>
  tools.flatMap((tool) => {
    const inner = tool.functionDeclarations ?? tool.tools;
    return inner ? namesOf(inner) : (tool.function?.name ?? tool.name ?? tool.type);
  });

function chatEvents(call?: ToolCall) {
  const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const delta = called
    ? { tool_calls: [{ index: 0, id: `call_${crypto.randomUUID()}`, type: 'function', function: called }] }
    : { content: 'done' };
  const chunk = (choice: object) => ({
    id: 'chat',
    object: 'chat.completion.chunk',
    choices: [{ index: 0, ...choice }],
  });
  return [
    chunk({ delta: { role: 'assistant', ...delta } }),
    chunk({ delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }),
  ];
}

function responsesEvents(call?: ToolCall) {
  const id = crypto.randomUUID();
  const item = call
    ? {
        type: 'function_call',
        call_id: id,
        name: call.name,
        namespace: call.namespace,
        arguments: JSON.stringify(call.input),
      }
    : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: 'done' }] };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ];
}

function geminiEvents(call?: ToolCall) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'done' };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
}

const PROTOCOLS = {
  '/chat/completions': chatEvents,
  '/responses': responsesEvents,
  ':streamGenerateContent': geminiEvents,
};

/** `reply` gives the tool to call, or nothing to end the turn. */
export async function serveModel(reply: (request: ModelRequest) => ToolCall | undefined) {
  const requests: ModelRequest[] = [];
  const server = http.createServer(async (incoming, response) => {
    const eventsFor = Object.entries(PROTOCOLS).find(([path]) => incoming.url?.includes(path))?.[1];
    if (!eventsFor) return void response.writeHead(404).end('{}');
    const body = Object(await json(incoming));
    const request = { text: stringsIn(body).join('\n'), tools: namesOf(body.tools), keys: Object.keys(body) };
    requests.push(request);
    const events = eventsFor(reply(request)).map((event) => `data: ${JSON.stringify(event)}\n\n`);
    response.setHeader('content-type', 'text/event-stream').end(events.join(''));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}
