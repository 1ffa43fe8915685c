import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { extractText } from 'unpdf';
import { newFolder, removeFolder, writeFiles } from '../support/folders.ts';
import { API_KEY } from '../support/model-server.ts';
import { ask, call, composer, expect, test } from './support/app.ts';
import { askWithNoModel, sourcePanel } from './support/first-question.ts';

// Playwright cannot reach the system's menus and dialogs, so these tests stand in for them in the main process.

const labelsOf = (app) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

const choose = (app, label) =>
  app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);

/** The next menu that pops up has this item picked. */
const pickNext = (app, label) =>
  app.evaluate(({ Menu }, wanted) => {
    Menu.prototype.popup = function popup() {
      globalThis.offered = this.items.map((item) => item.label);
      this.items.find((item) => item.label === wanted)?.click();
    };
  }, label);

const saveNextAs = (app, file) =>
  app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath });
  }, file);

const windowState = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return { ...window.getBounds(), zoom: Math.round(window.webContents.getZoomFactor() * 100) };
  });

const answered = (turn) => expect(turn.getByRole('button', { name: 'Copy answer' })).toBeVisible();

test('the menus lead around the app in the reader’s language, and each right-click has its own', async ({ launch }) => {
  const { app, page } = await launch();
  await answered(await ask(page, 'What is a new build?'));

  await pickNext(app, 'Paste');
  await composer(page).click({ button: 'right' });
  await expect.poll(() => app.evaluate(() => globalThis.offered)).toContain('Paste');

  await pickNext(app, 'Ask About This');
  const question = page.getByRole('article').getByText('What is a new build?');
  await question.selectText();
  await question.click({ button: 'right', position: { x: 30, y: 15 } });
  await expect(composer(page)).toHaveValue('What is a new build?');
  await expect(page.getByRole('article')).toHaveCount(0);

  await pickNext(app, 'Rename');
  await page.getByRole('navigation').getByRole('button', { name: 'What is a new build?' }).click({ button: 'right' });
  await expect(page.getByRole('navigation').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');

  await choose(app, 'Search Conversations');
  await expect(page.getByRole('navigation').getByRole('searchbox')).toBeFocused();
  await choose(app, 'Settings…');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await call(page, 'updateSettings', { language: 'ja' });
  await expect.poll(() => labelsOf(app)).toContain('ファイル(&F)');
});

test('in a narrow window, searching the conversations brings the sidebar back', async ({ launch }) => {
  const { app, page } = await launch();
  await askWithNoModel({ page });
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(800, 600));
  await expect(page.getByRole('navigation')).toBeHidden();
  await choose(app, 'Search Conversations');
  await expect(page.getByRole('navigation').getByRole('searchbox')).toBeFocused();
});

test('the window comes back with its place and zoom, and never off the screen', async ({ launch }) => {
  const first = await launch();
  const { home } = first;
  await first.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setBounds({ x: 40, y: 60, width: 900, height: 700 }),
  );
  await choose(first.app, 'Zoom In');
  await choose(first.app, 'Zoom In');
  const left = { x: 40, y: 60, width: 900, height: 700, zoom: 125 };
  await expect.poll(() => windowState(first.app)).toEqual(left);
  await first.app.close();

  const second = await launch({ home });
  expect(await windowState(second.app)).toEqual(left);
  await choose(second.app, 'Actual Size');
  await second.app.close();

  const stored = JSON.parse(readFileSync(path.join(home, 'window.json'), 'utf8'));
  writeFiles(home, { 'window.json': JSON.stringify({ ...stored, bounds: { ...stored.bounds, x: -9000 } }) });
  expect(await windowState((await launch({ home })).app)).toMatchObject({ x: 0, width: 900, zoom: 100 });
});

test('a long answer that ends out of sight brings a notification, which leads back to it', async ({ launch }) => {
  let finish = () => {};
  const held = new Promise((resolve) => {
    finish = resolve;
  });
  const { app, page } = await launch({ script: ({ prompt }) => (prompt.includes('Slow?') ? held : 'At once.') });
  await app.evaluate(({ Notification }) => {
    globalThis.shown = [];
    Notification.prototype.show = function show() {
      globalThis.shown.push(this);
    };
  });
  await expect(await ask(page, 'Slow?')).toBeVisible();
  await choose(app, 'New Conversation');
  await expect(page.getByRole('article')).toHaveCount(0);
  await answered(await ask(page, 'Quick?'));
  await page.clock.setFixedTime(Date.now() + 60_000);
  finish('At last.');

  await expect
    .poll(() => app.evaluate(() => globalThis.shown.map(({ title, body }) => [title, body])))
    .toEqual([['Slow?', 'The answer is ready.']]);
  await app.evaluate(() => globalThis.shown[0].emit('click'));
  await expect(page.getByRole('article')).toContainText('At last.');
});

test('a source opens on its web host and in its folder, and exports carry its link and the version', async ({
  launch,
}) => {
  const workspace = newFolder({
    'context/package.yaml': 'name: Shop\nversion: 4.2.0\n',
    'repos/till/src/Till.kt': 'class Till\nfun refundVoucher() {}\n',
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: path.join(workspace, 'repos/till'),
      encoding: 'utf8',
    }).trim();
  git('init', '-q');
  git('remote', 'add', 'origin', 'git@git.example.com:shop/till.git');
  git('add', '.');
  git('commit', '-qm', 'Start');
  const link = `https://git.example.com/shop/till/blob/${git('rev-parse', 'HEAD')}/src/Till.kt?plain=1#L`;

  const { app, page, home } = await launch({ args: [workspace] });
  removeFolder(workspace);
  const turn = await ask(page, 'How is a voucher refunded?');
  await turn
    .getByRole('button', { name: /Till\.kt/ })
    .first()
    .click();
  await app.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = shell.showItemInFolder = async (target) => globalThis.opened.push(target);
  });
  await sourcePanel(page).getByRole('button', { name: 'Open on git.example.com' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await sourcePanel(page).getByRole('button', { name: 'Show in folder' }).click();
  await expect.poll(() => app.evaluate(() => globalThis.opened.length)).toBe(2);
  const [address, file] = await app.evaluate(() => globalThis.opened);
  expect(address).toContain(link);
  expect(readFileSync(file, 'utf8')).toContain('refundVoucher');
  const packageId = (await call(page, 'getState')).package.id;
  await expect(call(page, 'showInFolder', { packageId, path: '../../settings.json' })).rejects.toThrow('not in this');

  const [markdown, pdf] = [path.join(home, 'out.md'), path.join(home, 'out.pdf')];
  await saveNextAs(app, markdown);
  await choose(app, 'Export as Markdown…');
  await expect.poll(() => existsSync(markdown)).toBe(true);
  for (const part of ['> How is a voucher refunded?', `](${link}`, 'From Shop 4.2.0']) {
    expect(readFileSync(markdown, 'utf8')).toContain(part);
  }

  await saveNextAs(app, pdf);
  await pickNext(app, 'Export as PDF…');
  await page.getByRole('button', { name: 'Export' }).click();
  await expect.poll(() => existsSync(pdf)).toBe(true);
  expect(readFileSync(pdf, 'latin1')).toContain(link);
  const { text } = await extractText(new Uint8Array(readFileSync(pdf)), { mergePages: true });
  expect(text).toMatch(/voucher refunded.*refundVoucher.*Shop 4\.2\.0/s);
});

test('diagnostics give versions and errors with no key, question or code, and the page cannot read them back', async ({
  launch,
}) => {
  const question = 'Why is the zebra tariff so dear?';
  const script = () => ({ status: 400, message: `Bad request from ${API_KEY}: ${question} val tariff = 9` });
  const { app, page } = await launch({ script });
  await answered(await ask(page, question));
  const packageId = (await call(page, 'getState')).package.id;
  await expect(call(page, 'readSource', { packageId, path: 'repos/zebra.kt' })).rejects.toThrow();

  await choose(app, 'Settings…');
  await page.getByRole('button', { name: 'Copy diagnostics' }).click();
  await expect(page.getByText('Copied the versions')).toBeVisible();
  const copied = await app.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toMatch(/Electron: \d.*Package: Tsubame Homes \d.*answer: \w.*readSource: … is not in this package/s);
  expect(copied).not.toMatch(RegExp(`${API_KEY}|zebra|tariff`));
  await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow(/denied/i);
});
