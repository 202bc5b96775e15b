import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const toolCall = (name, input) => ({ type: 'tool_use', name, input });

export const agentCall = (agent, prompt, description = 'Do a task') =>
  toolCall('Agent', { subagent_type: agent, description, prompt, run_in_background: false });

/** As a reply, makes the request fail in a way that the host does not retry. */
export const API_ERROR = { type: 'error', error: { type: 'invalid_request_error', message: 'The request failed.' } };

/** A model that gives these replies in turn in the main conversation. Subagents, and any later turn, say "done". */
export const inTurn =
  (...replies) =>
  (request) =>
    (request.agentId ? undefined : replies[request.turn]) ?? 'done';

const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []));

function textOf(content) {
  return blocksOf(content)
    .map((block) => block.text ?? (block.type === 'tool_use' ? JSON.stringify(block.input) : textOf(block.content)))
    .join('\n');
}

function callsIn(messages) {
  const blocks = messages.flatMap((message) => blocksOf(message.content));
  return blocks
    .filter((block) => block.type === 'tool_use')
    .map(({ id, name, input }) => {
      const result = blocks.find((block) => block.tool_use_id === id);
      return { id, name, input, result: textOf(result?.content), isError: result?.is_error === true };
    });
}

function requestFrom(headers, body) {
  const { messages } = body;
  const lastReply = messages.findLastIndex((message) => message.role === 'assistant');
  const joined = (some) => some.map((message) => textOf(message.content)).join('\n');
  return {
    /** Undefined in the main conversation. */
    agentId: headers['x-claude-code-agent-id'],
    system: textOf(body.system),
    tools: (body.tools ?? []).map((tool) => tool.name),
    /** How many times the model has replied in this conversation. */
    turn: messages.filter((message) => message.role === 'assistant').length,
    messages: messages.map(({ role, content }) => ({ role, text: textOf(content) })),
    text: joined(messages),
    /** All that has come since the model last replied. */
    latest: joined(messages.slice(lastReply + 1)),
    /** Every tool call of this conversation so far, with its result. */
    calls: callsIn(messages),
    body,
  };
}

function* eventsOf(message) {
  yield { type: 'message_start', message: { ...message, content: [], stop_reason: null } };
  for (const [index, block] of message.content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    yield { type: 'content_block_start', index, content_block: { ...block, ...empty } };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield { type: 'message_delta', delta: { stop_reason: message.stop_reason }, usage: message.usage };
  yield { type: 'message_stop' };
}

function messageOf(reply, model) {
  const content = [reply]
    .flat()
    .map((part) =>
      typeof part === 'string' ? { type: 'text', text: part } : { ...part, id: `toolu_${crypto.randomUUID()}` },
    );
  return {
    id: `msg_${crypto.randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

/**
 * Serves the Messages API on loopback. `model(request)` gives a text, a `toolCall` or a list of them, and may be async.
 * What it throws goes to `onError`, and the request gets no answer.
 */
export async function serveModel(model, onError) {
  const requests = [];
  async function answer(incoming, response) {
    if (incoming.url.split('?')[0] !== '/v1/messages') return response.writeHead(404).end('{}');
    const request = requestFrom(incoming.headers, await json(incoming));
    requests.push(request);
    const reply = await model(request);
    if (reply === API_ERROR)
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    const message = messageOf(reply, request.body.model);
    if (!request.body.stream)
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(message));
    const events = [...eventsOf(message)].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.setHeader('content-type', 'text/event-stream').end(events.join(''));
  }
  const server = http.createServer((incoming, response) => answer(incoming, response).catch(onError));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
