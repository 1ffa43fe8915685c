import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

// A scripted Messages API on loopback, for the real SDK to talk to. It turns away what the real one turns away.
//
// A script takes a request and returns (or resolves to) one of:
//   'text'                                       a final reply
//   { text, calls: [[name, input]], stop }       a reply with tool calls, or another stop reason
//   { text, pauseMs }                            streamed slowly
//   { text, fault: 'cut' | 'error-event' }       breaks off after the text
//   { status, message, headers }                 an HTTP error

export const API_KEY = 'test-key';

const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

/** Like the real API, this ties each thinking block to the system prompt, the tools and every earlier message. */
function signatureFor(body, messageCount) {
  const prefix = JSON.stringify([body.system, body.tools, body.messages.slice(0, messageCount)], (key, value) =>
    key === 'cache_control' ? undefined : value,
  );
  return createHash('sha256').update(prefix).digest('base64');
}

function objectionToMessage(body, at) {
  const { role, content } = body.messages[at];
  const blocks = blocksOf(content);
  if (blocks.length === 0 || blocks.some((block) => block.type === 'text' && !block.text.trim()))
    return 'empty content';
  if (role === 'assistant') {
    // An example that the caller wrote never had a thinking block. The agents with a history all have tools.
    if (typeof content === 'string' && !body.tools) return undefined;
    if (blocks[0].type !== 'thinking') return 'the thinking block was dropped';
    return blocks[0].signature === signatureFor(body, at)
      ? undefined
      : 'the history before this thinking block was edited';
  }
  const idsOf = (list, type, field) => list.filter((block) => block.type === type).map((block) => block[field]);
  const asked = at > 0 ? idsOf(blocksOf(body.messages[at - 1].content), 'tool_use', 'id') : [];
  const answeredFirst = idsOf(blocks.slice(0, asked.length), 'tool_result', 'tool_use_id');
  const answered = idsOf(blocks, 'tool_result', 'tool_use_id');
  const inOrder = asked.join() === answeredFirst.join() && answered.length === asked.length;
  return inOrder ? undefined : 'each tool_use needs its tool_result, in order, at the start of the next message';
}

function objectionTo(body) {
  if (['temperature', 'top_p', 'top_k'].some((field) => field in body)) return 'sampling parameters are not accepted';
  if (body.tools?.some(({ name }) => !/^[\w-]{1,64}$/.test(name))) return 'bad tool name';
  if (body.messages[0]?.role !== 'user' || body.messages.at(-1).role !== 'user')
    return 'messages must start and end with the user';
  for (const at of body.messages.keys()) {
    const objection = objectionToMessage(body, at);
    if (objection) return `messages.${at}: ${objection}`;
  }
}

/** The request, with what scripts usually ask about it. */
function describe(body) {
  const system = blocksOf(body.system ?? '')
    .map(({ text }) => text)
    .join('\n');
  const textOf = ({ content }) =>
    blocksOf(content)
      .filter(({ type }) => type === 'text')
      .map(({ text }) => text)
      .join('\n');
  const isResults = (message) => blocksOf(message.content).some(({ type }) => type === 'tool_result');
  const askedAt = body.messages.findLastIndex((message) => message.role === 'user' && !isResults(message));
  return {
    body,
    system,
    toolNames: (body.tools ?? []).map(({ name }) => name),
    /** The sub-agent's name, or undefined for the orchestrator. */
    agent: /<agent name="([^"]+)"/.exec(system)?.[1],
    /** The latest question or task. */
    prompt: textOf(body.messages[askedAt]),
    /** How many replies it has had to that. */
    turn: body.messages.slice(askedAt).filter(({ role }) => role === 'assistant').length,
    /** The texts of the tool results that it has just sent. */
    results: blocksOf(body.messages.at(-1).content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => content),
    lastText: textOf(body.messages.at(-1)),
  };
}

function messageFor(body, { text, calls = [], stop }) {
  return {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: [
      { type: 'thinking', thinking: '', signature: signatureFor(body, body.messages.length) },
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(([name, input]) => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input })),
    ],
    stop_reason: stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: Math.ceil(JSON.stringify(body).length / 4), output_tokens: 50 },
  };
}

function streamedForm(block) {
  if (block.type === 'thinking')
    return [{ ...block, signature: '' }, [{ type: 'signature_delta', signature: block.signature }]];
  if (block.type === 'text')
    return [{ ...block, text: '' }, block.text.match(/.{1,24}/gsu).map((text) => ({ type: 'text_delta', text }))];
  return [{ ...block, input: {} }, [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]];
}

async function stream(response, message, { pauseMs, fault }) {
  const send = (type, fields) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of message.content.entries()) {
    const [start, deltas] = streamedForm(block);
    send('content_block_start', { index, content_block: start });
    for (const delta of deltas) {
      send('content_block_delta', { index, delta });
      if (pauseMs && !response.destroyed) await sleep(pauseMs);
    }
    send('content_block_stop', { index });
  }
  if (fault === 'error-event') send('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
  if (!fault) {
    send('message_delta', { delta: { stop_reason: message.stop_reason, stop_sequence: null }, usage: message.usage });
    send('message_stop');
  }
  response.end();
}

export async function startModelServer(script) {
  const server = createServer(async (request, response) => {
    const refuse = (status, message, headers) => {
      response.writeHead(status, { 'content-type': 'application/json', ...headers });
      response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }));
    };
    if (request.headers.authorization !== `Bearer ${API_KEY}`) return refuse(401, 'invalid key');
    if (request.method !== 'POST' || !request.url.startsWith('/v1/messages')) return refuse(404, 'not found');
    const body = await json(request);
    const objection = objectionTo(body);
    if (objection) {
      model.rejections.push(objection);
      return refuse(400, objection);
    }
    if (!body.stream) {
      response.writeHead(200, { 'content-type': 'application/json' });
      return response.end(JSON.stringify(messageFor(body, { text: 'Hello' })));
    }

    const described = describe(body);
    model.requests.push(described);
    model.open++;
    response.once('close', () => model.open--);
    const scripted = await model.script(described);
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if (reply.status) return refuse(reply.status, reply.message ?? 'scripted error', reply.headers);
    await stream(response, messageFor(body, reply), reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const model = {
    url: `http://127.0.0.1:${server.address().port}`,
    script,
    requests: [],
    rejections: [],
    /** Requests that are being answered right now. */
    open: 0,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return model;
}

/** For a model that never answers. */
export const forever = () => new Promise(() => {});
