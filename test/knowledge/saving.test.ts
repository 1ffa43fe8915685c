import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { formatEntry, parseEntry } from '../../main/knowledge/entry-file.ts';
import { isSameQuestion } from '../../main/knowledge/questions.ts';
import { whyUnsavable } from '../../main/service/knowledge/eligibility.ts';
import { commandLine } from '../support/harness.ts';
import { API_KEY } from '../support/model-server.ts';
import { reader } from './reader.ts';
import { LONG, QUESTION, shopScript } from './shop.ts';

vi.setConfig({ testTimeout: 120_000 });

test.each([
  ['How many items?', ' ｈｏｗ　 MANY items ？！', true],
  ['iOS の上限は？', 'ｉＯＳの上限は。', true],
  ['Is it on Android?', 'Is it on iOS?', false],
  ['Is it in C#?', 'Is it in C?', false],
  ['Is it 1.5?', 'Is it 15?', false],
  ['Is it now here?', 'Is it nowhere?', false],
])('%s and %s are the same question: %s', (a, b, isSame) => {
  expect(isSameQuestion({ question: a }, { question: b })).toBe(isSame);
});

test('an entry survives its file, whatever it holds', () => {
  const probes = [{ tool: 'grep', input: { pattern: '<!-- evidence -->' }, rows: [], files: [] }];
  const evidence = { packageId: 'p', passages: [], surroundings: [], probes, instructions: {} };
  const entry = { question: 'Why: "no"?\n---\n#1', text: '---\n# A\n<!-- evidence {} -->', version: '1.10', evidence };
  expect(parseEntry('name', formatEntry(entry))).toEqual(entry);
  expect(() => parseEntry('name', '---\nformat: 2\n---\nText')).toThrow('newer Jubako');
});

test('only the same question, on its own, gets a saved answer', async () => {
  const { model, save, ask, askAnew, calls, conversationId, update } = await reader();
  const { location } = await save();
  expect(readFileSync(location, 'utf8')).not.toContain('val maxItems');
  const requests = model.requests.length;
  expect((await askAnew(QUESTION.toUpperCase())).answer).toMatchObject({ source: 'saved', saved: { place: 'own' } });
  expect(model.requests).toHaveLength(requests);

  const similar = await ask(QUESTION.replace('Android', 'iOS'));
  expect(similar).toMatchObject({
    answer: { source: 'model' },
    related: [{ question: QUESTION, isSameQuestion: false }],
  });
  expect(model.requests[requests].prompt).toContain('A: Twenty');
  const followUp = await ask(QUESTION);
  expect(followUp.answer.source).toBe('model');
  expect(await calls.saveAnswer({ conversationId, turnId: followUp.id })).toBe('needs-question');
  await calls.saveAnswer({ conversationId, turnId: followUp.id, question: 'What is the limit?' });
  expect((await askAnew('what is the limit')).answer.source).toBe('saved');
  expect((await askAnew(QUESTION, { skill: 'counting' })).answer.source).toBe('model');
  expect((await askAnew(QUESTION, { afresh: true })).answer.source).toBe('model');
  const { id } = await calls.attach({ name: 'a.csv', bytes: new TextEncoder().encode('a\n1\n') });
  expect((await askAnew(QUESTION, { attachmentIds: [id] })).answer.source).toBe('model');

  model.script = ({ turn, results }) => (turn === 0 ? { calls: [['lookup', { query: 'cart items' }]] } : results[0]);
  expect((await askAnew('Something else')).answer.text).toContain('A: Twenty');

  const { saved } = (await askAnew()).answer;
  await calls.removeSavedAnswer(saved);
  expect(existsSync(location)).toBe(false);
  expect((await askAnew()).answer.source).toBe('model');
  await calls.restoreSavedAnswer(saved);
  expect((await askAnew()).answer.source).toBe('saved');

  await update({ 'context/package.yaml': 'name: Another\n' });
  expect((await askAnew()).answer.source).toBe('model');
});

test('what cannot be trusted tomorrow is not saved', async () => {
  const { model, save, list, askAnew } = await reader();
  await expect(save(QUESTION, { offline: true })).rejects.toThrow('Search results');
  await expect(save(QUESTION, { skill: 'measuring' })).rejects.toThrow('live data');
  const good = await askAnew();
  expect(whyUnsavable(good, [])).toBeUndefined();
  expect(whyUnsavable(good, [{ attachments: [{}] }]).en).toContain('attachment');
  expect(whyUnsavable({ answer: { ...good.answer, partial: true } }, []).en).toContain('partial');
  model.script = shopScript({ text: `\`${LONG}:9\`` });
  await expect(save()).rejects.toThrow('could not be confirmed');
  expect((await list()).answers).toEqual([]);
});

test('ask --save keeps an answer that is then given with no key', async () => {
  const { model, home } = await reader();
  const withKey = commandLine({ ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url }, home);
  expect(existsSync((await withKey.json('ask', QUESTION, '--save')).savedTo)).toBe(true);
  expect((await commandLine({}, home).run(['ask', QUESTION])).stdout).toMatch(/Twenty.*Saved answer \(\d{4}/s);
});

test('a refused ask --save still prints the answer, and fails', async () => {
  const { home } = await reader();
  const { stdout, stderr, status } = await commandLine({}, home).run(['ask', QUESTION, '--save']);
  expect(stdout).toContain('Search results');
  expect(stderr).toContain('Not saved.');
  expect(status).toBe(1);
});

test('a saved answer’s file loads no picture and hides no address', async () => {
  const text = 'Twenty. ![x](https://example.com/a.png) [More](https://example.com/b)';
  const { location } = await (await reader({ script: shopScript({ text }) })).save();
  expect(readFileSync(location, 'utf8')).toContain('!\\[x](https://example.com/a.png) More (<https://example.com/b>)');
});
