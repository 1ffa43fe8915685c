import { readFileSync } from 'node:fs';
import path from 'node:path';
import { KPI_SQL, kpiScript, SUPPORT_DESK, supportScript } from '../data/scripts.ts';
import { ask, expect, test } from './support/app.ts';

/** Presses an export button, with the system's dialog answered, and resolves to the file's text. */
async function exported({ app, home }, button) {
  const filePath = path.join(home, 'exported.csv');
  await app.evaluate(({ dialog }, chosen) => {
    // Without this property, Linux replaces a file and does not ask.
    dialog.showSaveDialog = async (_, { properties = [] }) =>
      properties.includes('showOverwriteConfirmation') ? { filePath: chosen } : { canceled: true };
  }, filePath);
  await button.click();
  await expect(() => readFileSync(filePath)).toPass();
  return readFileSync(filePath, 'utf8');
}

async function openSupportDesk(launch, options) {
  const launched = await launch({ ...options, args: [SUPPORT_DESK] });
  await expect(launched.page.getByRole('button', { name: 'How do I reset my password?' })).toBeVisible();
  return launched;
}

test('a KPI drop goes from the fetcher to the analyst to a chart', async ({ launch }) => {
  const launched = await launch({ script: kpiScript });
  const { page, model } = launched;
  const turn = await ask(page, 'Why did favourites drop?');
  await expect(turn).toContainText(/On iOS it fell from 3\d(\.\d)? to 1\d/);
  const figure = turn.getByRole('figure');
  await expect(figure.getByRole('img', { name: /Favourites per 100 opens/ }).locator('circle')).toHaveCount(112);
  await expect(figure).toContainText('synthetic_events.csv');

  await figure.getByText('Table · 112 rows').click();
  await figure.getByRole('button', { name: 'per_100' }).click();
  await expect(figure.getByRole('row').nth(1)).toContainText(/ios1\d/);
  const csv = await exported(launched, figure.getByRole('button', { name: 'Export as CSV' }));
  expect(csv).toMatch(/^\uFEFF"date","platform","per_100"\r\n"2026-10-05","android",\d/);
  await turn.getByText('Details', { exact: true }).click();
  await expect(turn).toContainText(KPI_SQL);
  expect(model.rejections).toEqual([]);
});

test('with no model, an attached file is described, and a bad one is refused with its cause', async ({ launch }) => {
  const { page } = await launch({ language: 'ja' });
  const attach = (name, text) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await attach('曖昧.csv', '日付,件数\n01/02/2026,3\n');
  await expect(page.getByText(/2 行目の「01\/02\/2026」/)).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], '売上.csv'));
    return transfer;
  }, '月次レポート\n\n日付;店舗;金額\n2026年1月5日;渋谷;1200\n2026年1月6日;新宿;900\n');
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('button', { name: '売上.csv を外す' })).toBeVisible();
  const turn = await ask(page, 'このファイルには何が入っていますか？');
  await expect(turn).toContainText('データの分析は行っていません');
  await expect(turn.getByRole('row', { name: /日付/ })).toContainText('2026-01-05 – 2026-01-06');
});

test('the support desk answers from the FAQ, hands over with one task, and makes small talk', async ({ launch }) => {
  const launched = await openSupportDesk(launch, { script: supportScript });
  const { app, page, model } = launched;
  const answered = await ask(page, 'How do I reset my password?');
  await expect(answered).toContainText('Forgot password');
  await expect(answered.getByRole('button', { name: /reset-password\.md/ }).first()).toBeVisible();
  await expect(await ask(page, 'Hello there')).toContainText('How can I help?');
  const handedOver = await ask(page, 'Fax support?');
  await expect(handedOver).toContainText('already has its task');
  expect(model.rejections).toEqual([]);

  await handedOver.getByRole('button', { name: 'Show', exact: true }).click();
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toContain('Medium priority');
  await page.getByRole('checkbox').click();
  await expect(page.getByRole('heading', { name: 'Done' })).toBeVisible();
  const csv = await exported(launched, page.getByRole('button', { name: 'Export as CSV' }));
  expect(csv).toContain(`"'=Fax support","Fax support?","medium","Support Desk"`);
});

test('with no model, the support desk answers from the FAQ and offers the task', async ({ launch }) => {
  const { page } = await openSupportDesk(launch);
  const turn = await ask(page, 'Can I get back a note that I deleted?');
  await expect(turn).toContainText('Deleted notes stay in Trash for 30 days.');
  await turn.getByRole('button', { name: 'Add a task' }).click();
  await turn.getByRole('button', { name: 'Show', exact: true }).click();
  await expect(page.getByRole('checkbox', { name: 'Can I get back a note that I deleted?' })).toBeVisible();
});
