import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { withFiguresBorneOut } from '../../main/agents/guided/figures.ts';
import { readStatements } from '../../main/agents/guided/statements.ts';
import { estimateTokens } from '../../main/base/tokens.ts';
import { LocalFiles } from '../../main/service/models/local-files.ts';
import { startGateway, startServer } from '../support/front.ts';
import { folderWith, modelServer, startService } from '../support/harness.ts';
import { closing, EMPTY_MODEL, QUESTION, shop, withLocalModel } from './support.ts';

const ANSWER = 'Shipping is free above 5000 yen. [1]';
const LONG_FILE = {
  'repos/shop/cart.ts': `// shipping is free for the cart total ${'and so on '.repeat(25)}\n`.repeat(60),
};

describe('the plan for small models', () => {
  test('gives the evidence to an investigator, only its notes to the writer, and checks the citations', async () => {
    const { service, ask } = await startService({ workspace: shop() });
    const reply = vi.fn(() => `${ANSWER}\nSee also \`repos/shop/invented.ts\`. [7]`);
    await withLocalModel(service, reply);
    const { answer, investigations } = await ask(QUESTION);
    const [[investigator], [writer]] = reply.mock.calls;
    expect(investigator.messages[0].content).toContain('return items.length');
    expect(writer.messages[0].content).not.toContain('return items.length');
    expect(writer.grammar).toContain('source ::= "1" | "2"');
    expect(investigations).toMatchObject([{ agent: 'shop-investigator', status: 'done', filesRead: 1 }]);
    expect(answer.text).toMatch(/^Shipping is free above 5000 yen. `repos\/shop\/cart.ts:1-4`/);
    expect(answer.citations.map(({ verified }) => verified)).toEqual([true, false]);
    expect(answer.details.smallModel).toEqual({ name: 'tiny', isLocal: true });
  });

  test('gives the writer the steering that fits, in whole files', async () => {
    const workspace = shop({
      'context/steering/long.md': 'Mind this. '.repeat(500),
      'context/steering/tone.md': 'Never promise a date.',
      'context/steering/tools.md': '---\naudience: agents\n---\nUse grep first.',
    });
    const { service, ask } = await startService({ workspace });
    const reply = vi.fn(() => ANSWER);
    await withLocalModel(service, reply);
    const { answer } = await ask(QUESTION);
    const [{ system }] = reply.mock.lastCall;
    expect(system).toContain('Never promise a date.');
    expect(system).not.toMatch(/Mind this|Use grep/);
    expect(answer.details.loaded.map(({ name }) => name)).toEqual(['tone']);
  });

  test('keeps within the context that a server states, and cites only the lines that fitted', async () => {
    const model = await modelServer(() => 'It is free.');
    const server = await closing(startGateway(model, { models: [{ id: 'tiny.gguf', meta: { n_ctx: 1024 } }] }));
    const { service, ask } = await startService({ workspace: shop(LONG_FILE) });
    await service.calls.connectModel({ kind: 'server', url: server.url });
    const { answer } = await ask(QUESTION);
    for (const { system, prompt, body } of model.requests)
      expect(estimateTokens(system + prompt) + body.max_tokens).toBeLessThan(1024);
    // This server refuses the switches for small models, as Claude under another name would.
    expect(JSON.parse(server.seen.find(({ body }) => body.includes('shipping')).body)).toMatchObject({
      thinking: { type: 'disabled' },
      chat_template_kwargs: { enable_thinking: false },
    });
    expect(model.rejections).toHaveLength(1);
    const [{ startLine, endLine, verified }] = answer.citations;
    expect([endLine - startLine + 1, verified]).toEqual([
      model.requests[0].prompt.match(/^\/\/ shipping/gm).length,
      true,
    ]);
    expect(answer.text).toContain('Written from:');
    expect(answer.details.usd).toBeUndefined();
  });

  test('sends less when the model’s own count finds it too long', async () => {
    const { service, ask } = await startService({ workspace: shop(LONG_FILE) });
    const tooLong = { content: [], stopReason: 'model_context_window_exceeded' };
    await withLocalModel(service, ({ messages }) => (messages[0].content.length > 1500 ? tooLong : 'It is free. [1]'));
    expect((await ask(QUESTION)).answer).toMatchObject({ source: 'model', partial: false });
  });

  test('does not ask the model when nothing is found, and reads a follow-up with the question before it', async () => {
    const { service, ask } = await startService({ workspace: shop() });
    const started = await withLocalModel(service, () => ANSWER);
    expect((await ask('zebra')).answer.source).toBe('offline');
    expect(started).toEqual([]);
    await ask(QUESTION);
    expect((await ask('Why?')).answer.citations).toMatchObject([{ path: 'repos/shop/cart.ts' }]);
  });

  test('says so when the question has a file, which it cannot read', async () => {
    const { service, ask } = await startService({ workspace: shop() });
    const { id } = await service.calls.attach({ name: 'orders.csv', bytes: Buffer.from('total\n1\n') });
    await withLocalModel(service, () => ANSWER);
    expect((await ask(QUESTION, { attachmentIds: [id] })).answer.notice.en).toContain('cannot read attached files');
  });

  test.each(['Shipping is free above 777 yen. [1]', 'The excerpts do not say. [1]'])(
    'shows search results in place of: %s',
    async (reply) => {
      const { service, ask } = await startService({ workspace: shop() });
      await withLocalModel(service, () => reply);
      const { answer } = await ask(QUESTION);
      expect([answer.source, answer.notice.en]).toEqual(['offline', expect.stringContaining('found no answer')]);
      expect(answer.text).not.toContain('777');
    },
  );

  test.each([
    ['It waits 30 seconds.', ['code']],
    ['上限は ２ 億円です。', ['code']],
    ['The fee is 7%, until 10 PM.', ['table', 'table']],
    ['It is not 45 days.', ['prose']],
    ['It uses AES256.', ['prose']],
    ['It waits 5 seconds.', undefined],
    ['It waits 30 seconds, 4 times.', undefined],
  ])('cites where the figures are: %s', (text, ranges) => {
    const sources = [
      { text: 'It waits for a while.', ranges: ['prose'] },
      { text: 'TIMEOUT_MS = 30_000\nMAX_YEN = 200_000_000L', ranges: ['code'] },
      { text: 'fee,until,seats\n0.07,22,100', ranges: ['table'] },
    ];
    const [kept] = withFiguresBorneOut([{ text, ranges: ['prose'] }], sources, 'Is it 45 days?');
    expect(kept?.ranges).toEqual(ranges);
  });

  test('reads source numbers however they are written, and drops repeats', () => {
    const sources = [{ ranges: ['a'] }, { ranges: ['b'] }];
    expect(readStatements('One at line 28 [1, 2]\n\n二つ【2】\n二つ\nitems[1] is read. [9]', sources)).toEqual([
      { text: 'One', ranges: ['a', 'b'] },
      { text: '二つ', ranges: ['b'] },
      { text: 'items[1] is read.', ranges: [] },
    ]);
  });
});

describe('the local model', () => {
  test('is not loaded while the service answers, and stands in, labelled, when the network is down', async () => {
    const { service, ask, model, conversationId } = await startService({ workspace: shop(), script: () => 'Hello' });
    const started = await withLocalModel(service, () => ANSWER);
    await ask(QUESTION);
    expect(started).toEqual([]);
    model.close();
    const { answer } = await ask(QUESTION);
    expect(answer.notice.en).toContain('could not be reached');
    expect(answer).toMatchObject({ source: 'model', details: { smallModel: { isLocal: true } } });
    expect((await service.calls.getConversation({ conversationId })).turns).toHaveLength(2);
  });

  test('that crashes leaves search results, and starts again for the next question', async () => {
    const { service, ask } = await startService({ workspace: shop() });
    const started = await withLocalModel(service, (_, child) => (started.length === 1 ? child.kill() : ANSWER));
    const { answer } = await ask(QUESTION);
    expect([answer.source, answer.notice.en]).toEqual(['offline', expect.stringContaining('stopped unexpectedly')]);
    expect((await ask(QUESTION)).answer.source).toBe('model');
  });

  test('that comes with a build is found, and a damaged one fails in its own real process', async () => {
    const resources = folderWith({
      'model/team.gguf': EMPTY_MODEL,
      'model/._team.gguf': '',
      'notes.txt': 'GGUF is the format that models come in.',
    });
    const { service, ask } = await startService({ workspace: shop(), bundledPackage: `${resources}/package.zip` });
    await expect(service.models.pickFile(`${resources}/notes.txt`)).rejects.toThrow('not a model');
    expect((await service.calls.getState()).model).toMatchObject({
      connected: true,
      local: { model: { name: 'team', origin: 'included' } },
    });
    const { answer } = await ask(QUESTION);
    expect([answer.source, answer.notice.en]).toEqual([
      'offline',
      expect.stringContaining('team.gguf could not be loaded'),
    ]);
  });
});

describe('the download', () => {
  const bytes = randomBytes(4000);

  async function downloading() {
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const hub = await closing(
      startServer(({ headers }, response) => {
        if (!headers.range) return response.writeHead(200, { 'content-length': 4000 }).write(bytes.subarray(0, 1000));
        response.writeHead(206, { 'content-range': 'bytes 1000-3999/4000' }).end(bytes.subarray(1000));
      }),
    );
    const data = folderWith();
    const host = { fetch, paths: { data, bundledPackage: `${data}/package.zip` } };
    const recommended = { name: 'Tiny', fileName: 'tiny.gguf', url: `${hub.url}/tiny.gguf`, bytes: 4000, sha256 };
    return new LocalFiles(host, { read: () => ({}), update() {} }, () => {}, recommended);
  }

  test('shows its progress, can be paused and resumed, and can be deleted', async () => {
    const files = await downloading();
    void files.download();
    await vi.waitFor(
      () => expect(files.state.recommended).toMatchObject({ receivedBytes: 1000, isDownloading: true }),
      30_000,
    );
    await files.pause();
    expect(files.state).toMatchObject({ model: undefined, recommended: { receivedBytes: 1000, isDownloading: false } });
    await files.download();
    expect(readFileSync(files.find().file)).toEqual(bytes);
    await files.remove();
    expect(files.find()).toBeUndefined();
  });
});
