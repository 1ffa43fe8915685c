import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { newFolder, removeFolder, writeFiles } from '../support/folders.ts';
import { ask, call, composer, expect, test } from './support/app.ts';

const LONG_FILE = Array.from({ length: 20_000 }, (_, at) =>
  at === 14_999 ? 'fun refundDeposit() = 42' : `val filler${at + 1} = ${at}`,
).join('\n');

let workspace: string;
test.beforeEach(() => {
  workspace = newFolder({
    'context/package.yaml': 'name: Ledger\nversion: "1.0"\n',
    'repos/ledger/Ledger.kt': LONG_FILE,
    'skills/auditing/SKILL.md': '---\nname: auditing\ndescription: Checks the books.\n---\nAdd it all up.\n',
    'skills/auditing/scripts/total.py': 'print(sum(entries))\n',
  });
});
test.afterEach(() => removeFolder(workspace));

const sourcePanel = (page) => page.getByRole('complementary', { name: 'Source' });
const goTo = (page, name) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click();

/** Opens the workspace from the Package view, standing in for the reader in the system's dialog. */
async function openWorkspace({ app, page }, version = '1.0') {
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, workspace);
  await page.getByRole('button', { name: /^Fresh|^May be out of date/ }).click();
  await page.getByRole('button', { name: 'Open a folder…' }).click();
  await expect(page.getByRole('definition').first()).toHaveText(version);
}

test('the Package view gives each repository’s branch and commit under Details', async ({ launch }) => {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: path.join(workspace, 'repos/ledger'), encoding: 'utf8' });
  git('init', '--initial-branch=trunk');
  git('add', '--all');
  git('commit', '--message=Start');
  const { app, page } = await launch();
  await openWorkspace({ app, page });
  await page.getByText('Details', { exact: true }).press('Enter');
  await expect(page.getByText(`1 file · trunk · ${git('rev-parse', 'HEAD').slice(0, 7)}`)).toBeVisible();
});

test('a 20,000-line file opens at the cited lines, can be searched, and closes on Escape', async ({ launch }) => {
  const { app, page } = await launch();
  await openWorkspace({ app, page });
  await goTo(page, 'New conversation');
  const citation = (await ask(page, 'refund deposit')).getByRole('button', { name: /Ledger\.kt/ });
  await citation.click();
  await expect(sourcePanel(page).locator('.cited', { hasText: 'refundDeposit' })).toBeInViewport();
  expect(await sourcePanel(page).locator('.cm-line').count()).toBeLessThan(500);

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.insertText('FILLER1999');
  await page.keyboard.press('Shift+Enter');
  await expect(sourcePanel(page).getByRole('status')).toHaveText('11 / 11');
  await expect(sourcePanel(page).locator('.cm-line', { hasText: 'filler19999 ' })).toBeInViewport();

  await page.keyboard.press('Escape');
  await expect(sourcePanel(page)).toBeHidden();
  await expect(citation).toBeFocused();
});

test('a conversation marks a change of version, and keeps its snippets when the old one is gone', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  await openWorkspace({ app, page });
  const { package: first } = await call(page, 'getState');
  await goTo(page, 'New conversation');
  await expect(await ask(page, 'refund deposit')).toContainText('From Ledger 1.0');

  writeFiles(workspace, { 'context/package.yaml': 'name: Ledger\nversion: "2.0"\n' });
  await openWorkspace({ app, page }, '2.0');
  await goTo(page, 'refund deposit');
  await expect(await ask(page, 'deposit')).toContainText('From here on, answers come from Ledger 2.0');
  await app.close();

  const packages = path.join(home, 'packages');
  for (const name of readdirSync(packages)) if (name.includes(first.id)) removeFolder(path.join(packages, name));
  const { page: reopened } = await launch({ home });
  await reopened
    .getByRole('button', { name: /Ledger\.kt/ })
    .first()
    .click();
  await expect(sourcePanel(reopened)).toContainText('This file can no longer be opened.');
  await expect(sourcePanel(reopened)).toContainText('refundDeposit');
});

test('a skill’s script can be read in Explore, which says that it is never run', async ({ launch }) => {
  const { app, page } = await launch();
  await openWorkspace({ app, page });
  await goTo(page, 'Explore');
  await page.getByRole('tab', { name: 'Skills' }).click();
  await page.getByText('Checks the books.').click();
  await expect(page.getByRole('tabpanel')).toContainText('Jubako never runs them.');
  await page.getByRole('button', { name: 'total.py' }).click();
  await expect(sourcePanel(page)).toContainText('print(sum(entries))');
});

test('Explore waits on Screens while it looks for them in the code, so that the tab does not jump', async ({
  launch,
}) => {
  writeFiles(workspace, {
    'repos/ledger/BalanceScreen.kt': '@Composable\nfun BalanceScreen() { Text("Your balance") }\n',
  });
  const { app, page } = await launch();
  await openWorkspace({ app, page });
  const firstTab = await page.getByRole('button', { name: 'Explore' }).evaluate(async (button) => {
    button.click();
    await Promise.resolve();
    return document.querySelector('[role=tab][aria-selected=true]').textContent;
  });
  expect(firstTab).toContain('Screens');
  await expect(page.getByRole('tabpanel')).toContainText(/guessed from the code.*balance/i);
});

test('Explore is filtered in either language, and starts a question from a screen', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Explore');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('検索条件');
  await page.getByRole('tab', { name: 'Glossary' }).press('ArrowRight');
  await expect(page.getByRole('tab', { selected: true })).toContainText('Screens');
  await expect(page.getByRole('tabpanel')).not.toContainText('Favourites');

  await page.getByRole('tabpanel').getByText('Search filters').click();
  await expect(page.getByRole('row', { name: /^Maximum price 価格の上限/ })).toHaveCount(1);
  await page.getByRole('button', { name: 'Ask about this' }).click();
  await expect(composer(page)).toHaveValue('How does the Search filters screen work?');
  await expect(composer(page)).toBeFocused();
});

test('an API page shows its age and is rendered without its front matter', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Explore');
  await page.getByRole('tab', { name: 'API' }).click();
  const entry = page.getByRole('tabpanel').getByRole('group').first();
  await entry.getByText(/^Updated /).click();
  await expect(entry.getByRole('listitem').first()).toBeVisible();
  await expect(entry).not.toContainText('updated:');
});

test('a package that cannot be opened leaves a notice that can be dismissed', async ({ launch }) => {
  const { page } = await launch({ args: [path.join(workspace, 'repos/ledger/Ledger.kt')] });
  await expect(page.getByRole('alert')).toContainText('not a zip');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
