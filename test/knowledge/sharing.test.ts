import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startConfluence } from '../support/confluence-server.ts';
import { removeFolder } from '../support/folders.ts';
import { folderWith } from '../support/harness.ts';
import { reader } from './reader.ts';
import { CART, QUESTION, shopScript } from './shop.ts';

vi.setConfig({ testTimeout: 120_000 });

test('a folder carries an answer to a teammate, who can remove it for everyone', async () => {
  const folder = folderWith();
  const confirm = vi.fn(async () => true).mockResolvedValueOnce(false);
  const [author, teammate] = [await reader({ confirm }), await reader({ confirm })];
  await author.save();
  for (const { calls } of [author, teammate]) await calls.setSharedFolder({ folder });
  const [{ id }] = (await author.list()).answers;
  expect(await author.calls.shareSavedAnswer({ id, to: 'folder' })).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
  await author.calls.shareSavedAnswer({ id, to: 'folder' });

  await teammate.list();
  expect((await teammate.askAnew()).answer.saved).toMatchObject({ place: 'folder' });
  await teammate.calls.removeSavedAnswer({ id });
  expect(readdirSync(folder)).toEqual([]);
  removeFolder(folder);
  expect((await teammate.askAnew()).answer.source).toBe('model');
  expect((await teammate.list()).problems[0].en).toContain(folder);
});

test('editing a teammate’s answer does not overwrite the reader’s own to that question', async () => {
  const folder = folderWith({ 'theirs.md': `---\nquestion: ${QUESTION}\ndate: 2001-01-01\n---\nTen.\n` });
  const { calls, save, list } = await reader();
  await save();
  await calls.setSharedFolder({ folder });
  const { packageId, answers } = await list();
  const { id } = answers.find(({ place }) => place === 'folder');
  const editing = calls.editSavedAnswer({ id, packageId, question: QUESTION, text: 'Eleven.' });
  await expect(editing).rejects.toThrow('already have');
  expect((await list()).answers).toEqual(answers);
});

test.each(['cloud', 'data-center'])('Confluence (%s) shares answers, and never blocks one', async (edition) => {
  const site = await startConfluence(edition);
  onTestFinished(site.close);
  const text = `<script>a & b</script> ]]> snake_case ![x](https://example.com/x.png)\n\n| A |\n|---|\n| \`${CART}:4\` |`;
  const confirm = vi.fn(async () => true);
  const files = {
    'context/package.yaml': `name: Shop\nconfluenceUrl: ${site.connection.url}\nconfluenceSpace: TEAM\n`,
  };
  const author = await reader({ confirm, files, script: shopScript({ text }) });
  await author.save();
  const { packageId, answers } = await author.list();
  const [{ id }] = answers;
  // Saving defuses the model's markup. What a person types stays as it is.
  await author.calls.editSavedAnswer({ id, packageId, question: QUESTION, text });
  expect(site.requests).toEqual([]);

  await expect(author.calls.connectConfluence({ ...site.connection, token: 'no' })).rejects.toThrow('token');
  await expect(author.calls.connectConfluence({ ...site.connection, space: 'NO' })).rejects.toThrow('no such space');
  await author.calls.connectConfluence(site.connection);
  const share = () => author.calls.shareSavedAnswer({ id, to: 'confluence' });
  confirm.mockResolvedValueOnce(false);
  await share();
  expect(site.pages.size).toBe(0);
  site.busyFor = 2;
  await share();
  await share();
  const [page] = site.pages.values();
  const { value } = page.body.storage;
  expect(page).toMatchObject({ title: `[KB] ${QUESTION}`, version: { number: 2 } });
  expect(value.split('<![CDATA[')[0]).not.toMatch(/<script|<img/);

  const teammate = await reader();
  await teammate.calls.connectConfluence(site.connection);
  site.put('About the KB', '<p>Not one.</p>');
  site.put('[KB] Old?', '<p>Yes.</p>', undefined, '2001-01-01T09:00:00+09:00');
  site.put('[KB] Who pays?', '<p>The <strong>buyer</strong> &amp; nobody else.</p>');
  expect((await teammate.list()).answers.map(({ question, changes }) => [question, changes.length])).toEqual([
    ['Who pays?', 0],
    [QUESTION, 0],
    ['Old?', 1],
  ]);
  expect((await teammate.askAnew()).answer).toMatchObject({ text, saved: { place: 'confluence', hasEvidence: true } });
  expect((await teammate.askAnew('who pays')).answer.text).toBe('The **buyer** & nobody else.');

  confirm.mockImplementationOnce(async () => site.put(page.title, `<p>Corrected.</p>${value}`, page.id));
  await expect(share()).rejects.toThrow('Someone has just changed');
  expect((await teammate.list()).answers[1]).toMatchObject({
    text: expect.stringMatching(/^Corrected/),
    hasEvidence: true,
  });
  await author.calls.removeSavedAnswer({ id });
  expect(site.pages.has(page.id)).toBe(false);

  site.isHanging = true;
  site.requests.length = 0;
  expect((await teammate.askAnew('Is there a private matter?')).answer.source).toBe('model');
  expect(site.requests).toEqual([expect.not.stringContaining('private')]);
});
