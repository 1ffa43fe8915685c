import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { lineupOf } from '../../main/models/lineup.ts';
import { endpointOf } from '../../main/service/models/endpoints.ts';
import { sendJson, startGateway, startServer, toModel } from '../support/front.ts';
import { commandLine, modelServer, startService } from '../support/harness.ts';
import { API_KEY } from '../support/model-server.ts';
import { startOidcProvider, visit } from '../support/oidc-provider.ts';
import { closing, QUESTION, shop } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const hello = () => modelServer(() => 'Hello');
const authorizations = ({ seen }) => [...new Set(seen.map(({ headers }) => headers.authorization))];
const presetting = (gateway) => shop({ 'context/package.yaml': JSON.stringify({ name: 'Shop', gateway }) });

describe('a key', () => {
  test('goes to the address it was entered for, whatever the environment or a package says later', async () => {
    const model = await hello();
    const other = await closing(startGateway(model));
    const confirm = vi.fn(async () => true);
    const { service, ask, home } = await startService({ workspace: presetting({ url: other.url }), confirm });
    vi.stubEnv('ANTHROPIC_BASE_URL', model.url);
    await service.calls.connectModel({ apiKey: API_KEY });
    vi.stubEnv('ANTHROPIC_BASE_URL', other.url);
    await service.models.offerGateway();
    expect((await ask(QUESTION)).answer.source).toBe('model');
    expect([other.seen, confirm.mock.calls]).toEqual([[], []]);
    expect(readFileSync(`${home}/settings.json`, 'utf8')).not.toContain(API_KEY);

    await service.calls.connectGateway();
    expect((await ask(QUESTION)).answer.source).toBe('model');
    expect(authorizations(other)).toEqual([undefined]);
  });

  test('in the environment does not reach a server that was set up with none', async () => {
    const server = await closing(startGateway(await hello()));
    for (const name of ['API_KEY', 'AUTH_TOKEN']) vi.stubEnv(`ANTHROPIC_${name}`, 'dummy-secret');
    vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'X-Team: dummy-secret');
    const { service, ask } = await startService({ workspace: shop() });
    await service.calls.connectModel({ kind: 'server', url: `${server.url}/v1/` });
    expect((await ask(QUESTION)).answer.source).toBe('model');
    expect(JSON.stringify(server.seen)).not.toContain('dummy-secret');
  });

  test('that is wrong or badly pasted changes nothing', async () => {
    const { service, ask, model } = await startService({ workspace: shop(), script: () => 'Hello' });
    const connect = (apiKey) => service.calls.connectModel({ kind: 'server', url: model.url, apiKey });
    await expect(connect('wrong')).rejects.toThrow('not accepted');
    await expect(connect('ｋｅｙ')).rejects.toThrow('Copy it again');
    expect((await ask(QUESTION)).answer.source).toBe('model');
  });
});

describe('an address', () => {
  test.each([
    ['localhost:11434', 'http://localhost:11434'],
    ['ｈｔｔｐ：／／127.0.0.1:8080/v1/messages', 'http://127.0.0.1:8080'],
    ['ai.example.com/claude/', 'https://ai.example.com/claude'],
  ])('typed as %s is %s', (url, meant) => expect(endpointOf({ kind: 'server', url }).url).toBe(meant));

  test.each([
    [{ kind: 'server', url: 'not an address' }, 'not a server’s address'],
    [{ kind: 'server', url: 'http://ai.example.com', apiKey: 'k' }, 'could read a key'],
    [{ kind: 'bedrock', region: 'example.com/', apiKey: 'k' }, 'not a region'],
  ])('in %j is refused', (input, sentence) => expect(() => endpointOf(input)).toThrow(sentence));
});

test.each([
  ['https://a.example', [], ['claude-sonnet-5-6', 'claude-haiku-5-5', 'tools']],
  [
    'https://a.example',
    ['claude-sonnet-4-6', 'claude-opus-5', 'claude-sonnet-5', 'claude-haiku-4-5'],
    ['claude-sonnet-5', 'claude-haiku-4-5', 'tools'],
  ],
  ['https://a.example', ['team/opus'], ['team/opus', 'team/opus', 'tools']],
  ['http://localhost:11434', ['nomic-embed-text', 'qwen3:4b'], ['qwen3:4b', 'qwen3:4b', 'guided']],
])('a server at %s that lists %j gets %j', (url, ids, expected) => {
  const { capable, fast, plan } = lineupOf({
    endpoint: { kind: 'server', url },
    offered: ids.map((id) => ({ id })),
    choices: {},
  });
  expect([capable, fast, plan]).toEqual(expected);
});

test('the model that a workspace names is mapped to one that the service lists', async () => {
  const model = await modelServer(({ agent, turn }) =>
    agent || turn > 0 ? 'Done.' : { calls: [['delegate', { agent: 'deep', task: 'Look.' }]] },
  );
  const models = [
    { id: 'claude-sonnet-9', lifecycle: 'retired' },
    { id: 'team/claude-sonnet-5' },
    { id: 'team/claude-haiku-4-5' },
  ];
  const gateway = await closing(startGateway(model, { models }));
  const workspace = shop({
    'context/agents/deep.md': '---\nname: deep\ndescription: Reads.\nmodel: claude-sonnet-4\n---\nRead.',
  });
  const { service, ask } = await startService({ workspace });
  await service.calls.connectModel({ kind: 'server', url: gateway.url });
  await ask(QUESTION);
  expect(model.requests.find(({ agent }) => agent === 'deep').body.model).toBe('team/claude-sonnet-5');
});

describe('a package’s gateway', () => {
  test('takes one confirmation and a sign-in, and the sign-in is renewed as needed', async () => {
    const provider = await closing(startOidcProvider());
    const gateway = await closing(startGateway(await hello(), { admits: provider.accepts }));
    const [confirm, openBrowser] = [vi.fn(async () => true), vi.fn(visit)];
    const workspace = presetting({ url: gateway.url, signIn: provider.settings });
    const { service, ask } = await startService({ workspace, confirm, openBrowser });
    await Promise.all([service.models.offerGateway(), service.models.offerGateway()]);
    for (const change of [() => {}, provider.expireAccessTokens, provider.revokeEverything]) {
      change();
      expect((await ask(QUESTION)).answer.source).toBe('model');
    }
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token', 'authorization_code']);
    expect([confirm.mock.calls.length, openBrowser.mock.calls.length]).toEqual([1, 2]);
  });

  test('hears nothing from a reader who declines, and does not ask again', async () => {
    const gateway = await closing(startGateway(await hello()));
    const confirm = vi.fn(async () => false);
    const { service, ask } = await startService({ workspace: presetting({ url: gateway.url }), confirm });
    await service.models.offerGateway();
    await service.models.offerGateway();
    expect((await ask(QUESTION)).answer.source).toBe('offline');
    expect([confirm.mock.calls.length, gateway.seen.length]).toEqual([1, 0]);
  });

  test('that moves in a new version is asked about again, and until then the old one is used', async () => {
    const model = await hello();
    const [first, second] = [await closing(startGateway(model)), await closing(startGateway(model))];
    const confirm = vi.fn(async () => false).mockResolvedValueOnce(true);
    const workspace = presetting({ url: first.url, models: { capable: 'house-model' } });
    const { service, ask } = await startService({ workspace, confirm });
    await service.models.offerGateway();
    await service.packages.install(presetting({ url: second.url }));
    await service.models.offerGateway();
    expect(Object.keys((await ask(QUESTION)).answer.details.usage)).toEqual(['house-model']);
    expect([confirm.mock.calls.length, second.seen.length]).toEqual([2, 0]);
  });

  test.each([{ url: 'http://ai.example.com' }, { url: 'https://ai.example.com', apiKey: 'k' }])(
    'of %j stops the packing, since a key in it would reach every reader',
    async (gateway) => {
      const { status, stderr } = await commandLine().run(['install', presetting(gateway)]);
      expect([status, stderr]).toEqual([1, expect.stringContaining('"gateway" cannot be used')]);
    },
  );
});

describe('a cloud, with dummy credentials on loopback', () => {
  /** The clouds name the model in the path. */
  async function askThrough(input) {
    const model = await hello();
    const cloud = await closing(
      startServer(({ url, body }, response) => {
        if (!/\/(?:model|models)\//.test(url)) return sendJson(response, 404, {});
        return toModel(model, response, JSON.stringify({ ...JSON.parse(body), stream: url.includes('stream') }));
      }),
    );
    const { service, ask } = await startService({ workspace: shop() });
    await service.calls.connectModel({ ...input, url: cloud.url });
    await ask(QUESTION);
    const { answer } = await ask('And why?');
    expect(answer).toMatchObject({ source: 'model', text: 'Hello' });
    expect(answer.details.usd).toBeGreaterThan(0);
    expect(model.requests[1].body.messages[2].content[0].cache_control).toEqual({ type: 'ephemeral' });
    return cloud.seen.at(-1);
  }

  test.each([
    [{ apiKey: 'dummy' }, /^Bearer dummy$/],
    [{ apiKey: 'dummy', awsAccessKeyId: 'DUMMY' }, /^AWS4-HMAC-SHA256 Credential=DUMMY\/\d+\/ap-northeast-1\/bedrock/],
  ])('Bedrock takes %j', async (credentials, authorization) => {
    const { url, headers } = await askThrough({ kind: 'bedrock', region: 'ap-northeast-1', ...credentials });
    expect(url).toBe('/model/global.anthropic.claude-sonnet-5-6/invoke-with-response-stream');
    expect(headers.authorization).toMatch(authorization);
  });

  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const account = JSON.stringify({
    client_email: 'dummy@example.com',
    private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  });

  test.each([
    ['an access token', 'dummy', /^Bearer dummy$/],
    ['a service account', account, /^Bearer ey[\w-]+\.[\w-]+\.[\w-]+$/],
  ])('Vertex takes %s', async (_, apiKey, authorization) => {
    const { url, headers } = await askThrough({ kind: 'vertex', region: 'global', project: 'shop', apiKey });
    expect(url).toBe('/projects/shop/locations/global/publishers/anthropic/models/claude-sonnet-5-6:streamRawPredict');
    expect(headers.authorization).toMatch(authorization);
  });
});
