import { describe, expect, test, vi } from 'vitest';
import { hasItsFigures } from '../../main/agents/guided/figures.ts';
import { estimateTokens } from '../../main/base/tokens.ts';
import { startGateway } from '../support/front.ts';
import { modelServer, startService } from '../support/harness.ts';
import { closing, NOTE, plays, QUESTION, said, shop, withLocalModel } from './support.ts';

const padding = (name) => Array.from({ length: 20 }, (_, at) => `function ${name}${at}() {}\n`).join('');
const PHOTOS = {
  'repos/ios/Album.swift': `let maxPhotos = 50\n${padding('a').replaceAll('function', 'func')}let shown = album.photos.prefix(maxPhotos)\n`,
  'repos/android/Limits.kt': 'object Limits {\n    const val MAX_ROWS = 20\n}\n',
  'repos/android/Album.kt': '// Copyright Album photos Ltd.\nval shown = album.photos.take(Limits.MAX_ROWS)\n',
};
const photosNote = (text) => said(`An album shows ${/(?:prefix|take)\((\d+)\)/.exec(text)?.[1]} photos.`);

async function withJobs(jobs, files) {
  const { service, ask } = await startService({ workspace: shop(files) });
  const reply = vi.fn(plays(jobs));
  const started = await withLocalModel(service, reply);
  const requests = () => reply.mock.calls.map(([{ messages }]) => messages.at(-1).content);
  return { service, ask, reply, started, requests };
}
const placesOf = ({ citations }) =>
  citations.map(({ path, startLine, endLine, verified }) => verified && `${path}:${startLine}-${endLine}`);

describe('the plan for small models', () => {
  test('gives the lines to an investigator and only its note to the writer, and cites those lines', async () => {
    const { ask, requests } = await withJobs({ write: () => 'Shipping is *free* above 5000 yen.' });
    const { answer, investigations } = await ask(QUESTION);
    const [, reading, writing] = requests();
    expect(reading).toContain('return items.length');
    expect(writing).toBe(`Note: ${NOTE}\nIn plain English:`);
    expect(investigations).toMatchObject([{ agent: 'shop-investigator', status: 'done', filesRead: 1 }]);
    expect(answer.text).toBe('Shipping is \\*free\\* above 5000 yen. `repos/shop/cart.ts:1-4`');
    expect(placesOf(answer)).toEqual(['repos/shop/cart.ts:1-4']);
    expect(answer.details.smallModel).toEqual({ name: 'tiny', isLocal: true });
  });

  test('reads each app apart, with its constants filled in from wherever they are set, and labels them', async () => {
    const { ask, requests } = await withJobs({ read: photosNote }, PHOTOS);
    const { answer } = await ask('Does an album show the same number of photos on iPhone and Android?');
    expect(answer.text).toContain('**ios**: An album shows 50 photos. `repos/ios/Album.swift');
    expect(answer.text).toMatch(/\*\*android\*\*: An album shows 20 photos.* `repos\/android\/Limits.kt:2`/);
    expect(requests().join()).not.toMatch(/Copyright|a10\(/);
  });

  test('leaves out the app that a question is not about', async () => {
    const { ask } = await withJobs({ read: photosNote }, PHOTOS);
    const { investigations } = await ask('How many photos does an album show on iPhone?');
    expect(investigations.map(({ repositories }) => repositories)).toEqual([['ios']]);
  });

  test('finds a line by the name that the model guesses', async () => {
    const files = { 'repos/shop/rules.ts': `${padding('b')}const DORMANT_DAYS = 60;\n` };
    const reword = () => 'English: x\nNames: DORMANT_DAYS, isDormant';
    const { ask, requests } = await withJobs({ reword, read: () => '' }, files);
    await ask('When does a cart go stale?');
    expect(requests().join()).toContain('const DORMANT_DAYS = 60');
  });

  test('gives a table’s cells with their headings', async () => {
    const files = { 'repos/shop/jobs.md': '| Job | Runs |\n|---|---|\n| prune | daily |\n| vacuum | weekly |\n' };
    const { ask, requests } = await withJobs({}, files);
    await ask('When is the vacuum?');
    expect(requests()[1]).toContain('jobs.md\nJob: vacuum, Runs: weekly.\n\n');
  });

  test.each([
    ['a figure that is not there', QUESTION, said('Shipping is free above 777 yen.')],
    ['a word that only the question has', 'Is shipping insured?', said('Shipping is insured and free.')],
    ['a true note that is beside the point', 'Is the cart total taxed?', said('Shipping is free.')],
    ['no figure where one is asked for', 'How many items are in the cart total?', said('The cart total counts items.')],
    ['one file’s word for two apps', 'Is shipping free on both iOS and Android?', said('Shipping is free on both.')],
    ['a note that the model itself does not count', QUESTION, `The lines: ${NOTE}\nThe answer is: elsewhere`],
    ['a reply that was cut off', QUESTION, { content: [{ type: 'text', text: said(NOTE) }], stopReason: 'max_tokens' }],
  ])('shows search results in place of %s', async (_, question, reply) => {
    const { ask } = await withJobs({ read: () => reply });
    const { answer } = await ask(question);
    expect([answer.source, answer.notice.en]).toEqual(['offline', expect.stringContaining('found no answer')]);
  });

  test('asks again without the question when a figure comes with the question’s words', async () => {
    const files = { 'repos/shop/map.ts': 'const MAX_STORES_ON_MAP = 32;\n' };
    const read = (text) => said(text.includes('wishlist') ? 'A wishlist holds 32 stores.' : 'A map shows 32 stores.');
    const { ask } = await withJobs({ read }, files);
    expect((await ask('How many stores fit in a wishlist?')).answer.text).toMatch(/^A map shows 32 stores/);
  });

  test.each([
    [
      'When does a basket expire?',
      'const MAX_BASKETS = 10;',
      'A basket expires after 10.',
      'There are at most 10 baskets.',
    ],
    ['How big can a basket be?', 'const BASKET_DAYS = 14;', 'A basket can be 14 big.', 'A basket is kept for 14 days.'],
  ])('takes no figure of another kind for: %s', async (question, line, note, unprompted) => {
    const read = (text) => said(text.includes(question) ? note : unprompted);
    const { ask, requests } = await withJobs({ read }, { 'repos/shop/basket.ts': line });
    expect((await ask(question)).answer.source).toBe('offline');
    expect(requests()[2]).toContain(`What does this line set? ${line}`);
  });

  test.each(['Shipping is free above 500 yen.', 'Shipping is always free.', 'It is a gift above 5000 yen.'])(
    'keeps the note when the writer makes it: %s',
    async (sentence) => {
      const { ask } = await withJobs({ write: () => sentence });
      expect((await ask(QUESTION)).answer.text).toContain(NOTE);
    },
  );

  test.each([
    ['5000円を超えると送料は無料です。', 'Shipping is free above 5000 yen.', 'model'],
    ['利息は5000円です。', 'The interest is 5000.', 'offline'],
    ['送料は無料です。', 'Shipping is free.', 'offline'],
  ])('reads a Japanese question in English, and checks the answer by its way back: %s', async (ja, back, source) => {
    const reword = (text) => `English: ${text.includes(ja) ? back : QUESTION}`;
    const { ask, requests } = await withJobs({ reword, write: () => ja });
    const { answer } = await ask('cartTotal の送料はいつ無料ですか？');
    expect(requests()[1]).toContain(`Question: ${QUESTION}`);
    expect([answer.source, answer.text.includes(ja)]).toEqual([source, source === 'model']);
  });

  test('quotes the screen in the reader’s language', async () => {
    const strings = (text) => `<resources><string name="empty_basket">${text}</string></resources>`;
    const files = {
      'repos/app/res/values/strings.xml': strings('Nothing here yet'),
      'repos/app/res/values-ja/strings.xml': strings('まだ何もありません'),
      'repos/app/Basket.kt': 'if (basket.isEmpty()) Text(stringResource(R.string.empty_basket))\n',
    };
    const reword = () => 'English: What does an empty basket say?';
    const read = () => said('An empty basket shows "Nothing here yet".');
    const { ask, requests } = await withJobs({ reword, read }, files);
    await ask('basket が空のときは何と出ますか？');
    expect(requests().join()).toContain('An empty basket shows 「まだ何もありません」');
  });

  test('gives the writer the steering that fits, in whole files', async () => {
    const { ask, reply } = await withJobs(undefined, {
      'context/steering/long.md': 'Mind this. '.repeat(500),
      'context/steering/tone.md': 'Never promise a date.',
      'context/steering/tools.md': '---\naudience: agents\n---\nUse grep first.',
    });
    const { answer } = await ask(QUESTION);
    const [{ system }] = reply.mock.lastCall;
    expect(system).toContain('Never promise a date.');
    expect(system).not.toMatch(/Mind this|Use grep/);
    expect(answer.details.loaded.map(({ name }) => name)).toEqual(['tone']);
  });

  test('keeps within the context that a server states, and reads a reply that no grammar held', async () => {
    const play = plays({ read: () => `**The lines:** ${NOTE}\n\n**The answer is:** Here.` });
    const model = await modelServer(({ system, body }) => play({ system, messages: body.messages }) || 'No idea.');
    const server = await closing(startGateway(model, { models: [{ id: 'tiny.gguf', meta: { n_ctx: 1024 } }] }));
    const long = `// The cart total ships free above 5000 yen, shipping ${'and so on '.repeat(9)}\n`.repeat(60);
    const { service, ask } = await startService({ workspace: shop({ 'repos/shop/cart.ts': long }) });
    await service.calls.connectModel({ kind: 'server', url: server.url });
    const { answer } = await ask(QUESTION);
    expect(answer.text).toContain(NOTE);
    expect(answer.details.usd).toBeUndefined();
    for (const { system, body } of model.requests)
      expect(estimateTokens(system + JSON.stringify(body.messages)) + body.max_tokens).toBeLessThan(1024);
    // This server refuses the switches for small models, as Claude under another name would.
    expect(JSON.parse(server.seen.find(({ body }) => body.includes('shipping')).body)).toMatchObject({
      thinking: { type: 'disabled' },
      chat_template_kwargs: { enable_thinking: false },
    });
    expect((await ask(`${QUESTION} ${'And why? '.repeat(400)}`)).answer.notice.en).toContain('too long');
  });

  test('says so when the model’s own count finds the question too long', async () => {
    const { ask } = await withJobs({ reword: () => ({ content: [], stopReason: 'model_context_window_exceeded' }) });
    expect((await ask(QUESTION)).answer.notice.en).toContain('too long');
  });

  test('does not start the model when nothing is found or the glossary says it all', async () => {
    const glossary = {
      'context/docs/glossary.md': '| Term | Meaning |\n|---|---|\n| Cart | What someone will buy. |\n',
    };
    const { ask, started } = await withJobs(undefined, glossary);
    expect((await ask('zebra')).answer.source).toBe('offline');
    expect((await ask('What does cart mean?')).answer.text).toContain('What someone will buy.');
    expect(started).toEqual([]);
    await ask('And the cart?');
    expect(started).toHaveLength(1);
  });

  test('has a follow-up made whole from the question before it', async () => {
    const reword = (text) => (text.includes(`Earlier question: ${QUESTION}`) ? 'English: Why is shipping free?' : '');
    const { ask, requests } = await withJobs({ reword });
    await ask(QUESTION);
    expect((await ask('Why?')).answer.source).toBe('model');
    expect(requests().at(-2)).toContain('Question: Why is shipping free?');
    await ask(QUESTION);
    expect((await ask('And gift wrap?')).answer.source).toBe('offline');
  });

  test('says so when the question has a file, which it cannot read', async () => {
    const { service, ask } = await withJobs();
    const { id } = await service.calls.attach({ name: 'orders.csv', bytes: Buffer.from('total\n1\n') });
    expect((await ask(QUESTION, { attachmentIds: [id] })).answer.notice.en).toContain('cannot read attached files');
  });
});

test.each([
  ['It waits 30 seconds.', 'TIMEOUT_MS = 30_000', true],
  ['It waits 30 days.', 'TIMEOUT_MS = 30_000', false],
  ['It runs every 2 hours.', 'interval = 2 * 60 * 60', true],
  ['上限は ２ 億円です。', 'MAX_YEN = 200_000_000L', true],
  ['30万円からです。', 'It starts at 0.3 million yen.', true],
  ['The limit is 200 billion yen.', 'MAX_YEN = 200_000_000L', false],
  ['The fee is 7%.', 'fee,seats\n0.07,100', true],
  ['The rate is 87.5%.', 'RATE_PERCENT = 0.875', false],
  ['It stops at 9 PM.', 'QUIET_FROM_HOUR = 21', true],
  ['It stops at 9 PM.', 'LAST_DAY_AHEAD = 21', false],
  ['21時までです。', 'It stops at 9 PM.', true],
  ['It is not 45 days, and uses AES256.', 'It waits for a while.', true],
])('"%s" has its figures in "%s": %s', (sentence, text, expected) => {
  expect(hasItsFigures(sentence, text, 'Is it 45 days?')).toBe(expected);
});
