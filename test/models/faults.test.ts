import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { runAgent } from '../../main/agents/loop.ts';
import { remoteModel } from '../../main/models/remote.ts';
import { sendJson, startServer, toModel } from '../support/front.ts';
import { modelServer } from '../support/harness.ts';
import { API_KEY } from '../support/model-server.ts';
import { closing } from './support.ts';

// The real loop and the real SDK, against a scripted server.

function agentAt(
  url,
  { apiKey = API_KEY, fetch = globalThis.fetch, signal = new AbortController().signal, emit = () => {} } = {},
) {
  const endpoint = { kind: 'claude', url };
  const model = remoteModel({ endpoint, credentials: { apiKey }, fetch }, { endpoint, choices: {} });
  const run = vi.fn(() => ({ text: 'noted' }));
  const tool = { name: 'note', description: 'Notes.', input: z.object({}), step: () => ({ kind: 'thinking' }), run };
  const history = [{ role: 'user', content: 'Hello' }];
  const events = [];
  const limits = { turns: 5, ms: 60_000 };
  const record = (event) => events.push(event) && emit(event);
  const result = runAgent({
    model,
    tier: 'fast',
    system: 'Be brief.',
    tools: [tool],
    history,
    limits,
    signal,
    emit: record,
  });
  return { result, run, history, events };
}

async function agentHearing(replies, options) {
  const server = await modelServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
  return { server, ...agentAt(server.url, options) };
}

const NOTE = [['note', {}]];

describe('a stream that breaks', () => {
  test.each(['cut', 'error-event'])('with a %s is retried, and no text is doubled', async (fault) => {
    const { result, events, history, run } = await agentHearing([
      { text: 'The answer', calls: NOTE, fault },
      'The answer is 42.',
    ]);
    expect(await result).toEqual({ text: 'The answer is 42.', ending: 'finished' });
    expect(events.filter(({ type }) => type === 'text').map(({ text }) => text)).toEqual([
      'The answer',
      'The answer is 42.',
    ]);
    expect(history).toHaveLength(2);
    expect(run).not.toHaveBeenCalled();
  });

  test.each(['', 'event: ping\ndata: {"type":"ping"}\n\n'])('with a reset after %j is retried', async (sent) => {
    const model = await modelServer(() => 'Hello');
    const front = await closing(
      startServer(({ body }, response) => {
        if (front.seen.length > 1) return toModel(model, response, body);
        return sent ? response.write(sent, () => response.destroy()) : response.destroy();
      }),
    );
    expect((await agentAt(front.url).result).text).toBe('Hello');
  });
});

describe('the stop reason', () => {
  test.each(['max_tokens', 'schema_enforcement_failed'])('%s never lets a tool call run', async (stop) => {
    const { result, run, server } = await agentHearing([{ calls: NOTE, stop }, 'Done.']);
    expect((await result).text).toBe('Done.');
    expect(run).not.toHaveBeenCalled();
    expect(server.rejections).toEqual([]);
  });

  test.each([
    ['end_turn', 'finished'],
    ['stop_sequence', 'finished'],
    ['max_tokens', 'limit'],
    ['model_context_window_exceeded', 'context-full'],
  ])('%s keeps the text, and ends as %s', async (stop, ending) => {
    expect(await (await agentHearing([{ text: 'So far.', stop }])).result).toEqual({ text: 'So far.', ending });
  });

  test.each([{ text: 'One moment.', stop: 'pause_turn' }, {}])('of %j is not taken for the answer', async (first) => {
    const { result, server } = await agentHearing([first, 'Done.']);
    expect(await result).toEqual({ text: 'Done.', ending: 'finished' });
    expect(server.rejections).toEqual([]);
  });

  test('refusal is told as such', async () => {
    await expect((await agentHearing([{ stop: 'refusal' }])).result).rejects.toThrow('declined');
  });
});

test('thinking blocks go back as they came, though they are empty', async () => {
  const { result, server, history } = await agentHearing([{ calls: NOTE }, { calls: NOTE }, 'Done.']);
  await result;
  expect(server.rejections).toEqual([]);
  expect(server.requests[2].body.messages).toEqual(history.slice(0, 5));
  expect(history[1].content[0]).toEqual({ type: 'thinking', thinking: '', signature: expect.stringMatching(/.{40}/) });
});

test.each([
  [400, 'prompt is too long: 250000 tokens > 200000 maximum'],
  [400, 'request (13923 tokens) exceeds the available context size (2048 tokens), try increasing it'],
  [413, 'Request exceeds the maximum size'],
])('%d “%s” means that the context is full', async (status, message) => {
  expect((await (await agentHearing([{ status, message }])).result).ending).toBe('context-full');
});

describe('a rate limit', () => {
  const limited = (headers) => ({ status: 429, headers });

  test('is waited out', async () => {
    const { result } = await agentHearing([limited({ 'retry-after-ms': '5' }), 'Done.']);
    expect((await result).text).toBe('Done.');
  });

  test('is shown with its length, and the wait can be stopped', async () => {
    const stop = new AbortController();
    const emit = ({ step }) => step?.kind === 'waiting' && setImmediate(() => stop.abort());
    const { result, events } = await agentHearing([limited({ 'retry-after': '100' })], { signal: stop.signal, emit });
    await expect(result).rejects.toThrow('aborted');
    expect(events.at(-1).step).toEqual({ kind: 'waiting', subject: '100' });
  });

  test('that never lifts is given up on', async () => {
    const { result, server } = await agentHearing([limited({ 'retry-after': '0' })]);
    await expect(result).rejects.toThrow('busy');
    expect(server.requests).toHaveLength(4);
  });
});

describe('the reader is told what to do, with no retry, on', () => {
  test.each([
    [{ status: 401 }, 'key was not accepted'],
    [{ status: 403 }, 'ask your IT team for access'],
    [{ status: 404 }, 'Choose another model'],
    [{ status: 402 }, 'no credit left'],
    [{ status: 400, message: 'Your credit balance is too low' }, 'no credit left'],
    [{ status: 429, message: 'enforced_spend_limit_reached' }, 'spending limit'],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'busy'],
    [{ status: 500, headers: { 'x-should-retry': 'false' } }, 'busy'],
    [{ status: 500, message: 'image input is not supported' }, 'cannot see pictures'],
    [{ status: 400, message: 'something new' }, 'something new'],
  ])('%j', async (reply, sentence) => {
    const { result, server } = await agentHearing([reply]);
    await expect(result).rejects.toThrow(sentence);
    expect(server.requests).toHaveLength(1);
  });

  test.each([
    ['net::ERR_CERT_AUTHORITY_INVALID', 'certificate'],
    ['SELF_SIGNED_CERT_IN_CHAIN', 'certificate'],
    ['net::ERR_PROXY_CONNECTION_FAILED', 'proxy'],
    ['net::ERR_TUNNEL_CONNECTION_FAILED', 'proxy'],
    ['Proxy response (407) !== 200 when HTTP Tunneling', 'proxy'],
    ['net::ERR_INTERNET_DISCONNECTED', 'could not be reached'],
  ])('%s', async (message, sentence) => {
    const fetch = vi.fn(() => Promise.reject(new TypeError('fetch failed', { cause: new Error(message) })));
    await expect(agentAt('http://127.0.0.1', { fetch }).result).rejects.toThrow(sentence);
    expect(fetch).toHaveBeenCalledOnce();
  });

  test('a network’s sign-in page', async () => {
    const portal = await closing(
      startServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>')),
    );
    await expect(agentAt(portal.url).result).rejects.toThrow('A web page answered');
  });

  test('a redirect, which the key does not follow', async () => {
    const elsewhere = await closing(startServer((_, response) => sendJson(response, 200, {})));
    const front = await closing(
      startServer((_, response) => response.writeHead(307, { location: elsewhere.url }).end()),
    );
    await expect(agentAt(front.url).result).rejects.toThrow('check the address');
    expect(elsewhere.seen).toEqual([]);
  });
});

describe.concurrent('a request that hears nothing', () => {
  test('is given up on when the address is silent, sooner the next time, and not once it is back', async ({
    onTestFinished,
  }) => {
    let isBack = false;
    const probes = [];
    const server = await startServer(({ method }, response) => {
      if (method === 'HEAD') probes.push(response);
      if (isBack) sendJson(response, 402, {});
    });
    onTestFinished(server.close);
    await expect(agentAt(server.url).result).rejects.toThrow('could not be reached');
    await expect(agentAt(server.url).result).rejects.toThrow('could not be reached');
    // The second question did not sit out its probe.
    await vi.waitFor(() => expect(probes).toHaveLength(2));
    expect(probes[1].destroyed).toBe(false);
    isBack = true;
    sendJson(probes[1], 404, {});
    await expect(agentAt(server.url).result).rejects.toThrow('no credit');
  });

  test('is waited for when the address is alive, and the check carries no key', async ({ onTestFinished }) => {
    const waiting = [];
    const slow = await startServer(({ method }, response) => {
      if (method === 'POST') waiting.push(response);
      else response.writeHead(404).end(() => sendJson(waiting[0], 402, {}));
    });
    onTestFinished(slow.close);
    await expect(agentAt(slow.url).result).rejects.toThrow('no credit');
    expect(slow.seen[1].headers.authorization).toBeUndefined();
  });
});
