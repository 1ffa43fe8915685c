import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { LocalFiles } from '../../main/service/models/local-files.ts';
import { startServer } from '../support/front.ts';
import { folderWith, startService } from '../support/harness.ts';
import { closing, EMPTY_MODEL, plays, QUESTION, shop, withLocalModel } from './support.ts';

describe('the local model', () => {
  test('is not loaded while the service answers, and stands in, labelled, when the network is down', async () => {
    const { service, ask, model, conversationId } = await startService({ workspace: shop(), script: () => 'Hello' });
    const started = await withLocalModel(service, plays());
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
    const started = await withLocalModel(service, (request, child) =>
      started.length === 1 ? child.kill() : plays()(request),
    );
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
