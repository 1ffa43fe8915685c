import { newFolder, removeFolder } from '../support/folders.ts';
import { API_KEY } from '../support/model-server.ts';
import { filesWithConnectors, startTracker } from '../support/tracker-server.ts';
import { composer, expect, test } from './support/app.ts';

test('the language and the theme change at once', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(29, 26, 24)');

  await page.getByRole('radio', { name: '日本語' }).check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await page.getByRole('button', { name: '新しい会話' }).click();
  await expect(composer(page)).toHaveAccessibleName('質問');
  await expect(page.getByRole('list', { name: '質問の例' })).toContainText('新築');
  await expect(page.getByRole('list', { name: '質問の例' })).not.toContainText('new build');
});

test('a key is tested before it is taken, and the reader is told where it is kept', async ({ launch }) => {
  const { page } = await launch({ script: () => 'Hello', connect: false });
  await page.getByRole('button', { name: 'Connect a model' }).click();
  const key = page.getByLabel('API key');
  await key.fill('wrong');
  await key.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/key/i);

  await key.fill(API_KEY);
  await key.press('Enter');
  await expect(page.getByRole('main')).toContainText(/stays in memory only|kept encrypted/);
  await page.getByRole('button', { name: 'Disconnect' }).click();
  await expect(key).toHaveValue('');
});

test('a skill stops asking for a connector as soon as that is approved', async ({ launch }) => {
  const tracker = await startTracker();
  const workspace = newFolder({
    ...filesWithConnectors({ jira: { url: tracker.url } }),
    'skills/filing/SKILL.md':
      '---\nname: filing\ndescription: Files a ticket.\nmetadata: {requires: tracker}\n---\nFile it.\n',
  });
  try {
    const { page } = await launch({ args: [workspace] });
    async function openSkill() {
      await page.getByRole('button', { name: 'Explore' }).click();
      await page.getByRole('tab', { name: 'Skills' }).click();
      await page.getByText('Files a ticket.').click();
      await page.getByRole('button', { name: 'Use this skill' }).waitFor();
      return page.getByRole('tabpanel');
    }
    await expect(await openSkill()).toContainText('An issue tracker');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Approve…' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
    await expect(page.getByRole('region', { name: 'jira' })).toContainText('It works');
    await expect(await openSkill()).not.toContainText('An issue tracker');
  } finally {
    tracker.close();
    removeFolder(workspace);
  }
});
