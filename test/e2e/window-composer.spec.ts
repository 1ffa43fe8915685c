import { MAX_QUESTION_LENGTH } from '../../main/service/rules.ts';
import { forever } from '../support/model-server.ts';
import { ask, composer, expect, test } from './support/app.ts';

test('Enter never sends while an IME is composing', async ({ launch }) => {
  const { page } = await launch({ language: 'ja' });
  const input = await page.context().newCDPSession(page);
  await composer(page).focus();

  await input.send('Input.imeSetComposition', { text: 'しんちく', selectionStart: 4, selectionEnd: 4 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await input.send('Input.insertText', { text: '新築' });
  // Some IMEs end the composition first, and mark the Enter that ended it only by its key code.
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await page.keyboard.insertText('とは？');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('article')).toHaveAccessibleName('新築とは？');
});

test('Shift+Enter breaks the line, and sending empties the composer', async ({ launch }) => {
  const { page } = await launch();
  await composer(page).pressSequentially('price');
  await composer(page).press('Shift+Enter');
  await composer(page).pressSequentially('drop');
  await expect(composer(page)).toHaveValue('price\ndrop');

  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.getByRole('article')).toHaveAccessibleName('price drop');
  await expect(composer(page)).toHaveValue('');
  await expect(composer(page)).toBeFocused();
});

test('a draft survives a restart, in the conversation that it was typed in', async ({ launch }) => {
  const { app, page, home } = await launch();
  await expect(await ask(page, 'What is a new build?')).toContainText('Search results');
  await composer(page).fill('And which database');
  await app.close();

  const { page: reopened } = await launch({ home });
  await expect(composer(reopened)).toHaveValue('And which database');
  await expect(reopened.getByRole('article')).toHaveAccessibleName('What is a new build?');
  await reopened.getByRole('button', { name: 'New conversation' }).click();
  await expect(composer(reopened)).toHaveValue('');
});

test('a refused question stays in the composer, with the reason', async ({ launch }) => {
  const { page } = await launch();
  const tooLong = 'word '.repeat(MAX_QUESTION_LENGTH / 5 + 1);
  await ask(page, tooLong);
  await expect(page.getByRole('alert')).toContainText('characters long');
  expect((await composer(page).inputValue()).length).toBe(tooLong.length);
});

test('a skill is picked by keyboard and goes with the question', async ({ launch }) => {
  const { page } = await launch();
  const options = page.getByRole('listbox', { name: 'Skills' }).getByRole('option');
  await composer(page).pressSequentially('/');
  await composer(page).press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expect(options.last()).toBeInViewport();
  await composer(page).press('Escape');
  await expect(options).toHaveCount(0);

  await composer(page).pressSequentially('investigating-bugs');
  await expect(options).toHaveCount(1);
  const title = await options.locator('strong').innerText();
  await composer(page).press('Enter');
  await expect(composer(page)).toHaveValue('');
  await expect(await ask(page, 'Why is the map empty?')).toContainText(title);
});

test('a stopped question can be asked again, or edited first', async ({ launch }) => {
  const { page, model } = await launch({ script: forever });
  const turn = await ask(page, 'What is a listing?');
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await expect(turn).toContainText('Stopped before the answer was finished.');

  model.script = () => 'One home for sale.';
  await turn.getByRole('button', { name: 'Ask again', exact: true }).click();
  await expect(page.getByRole('article').nth(1)).toContainText('One home for sale.');

  await turn.getByRole('button', { name: 'Edit and ask again' }).click();
  await expect(composer(page)).toHaveValue('What is a listing?');
  await expect(composer(page)).toBeFocused();
});

test('an example leaves the composer ready for a follow-up, which editing the example does not wipe out', async ({
  launch,
}) => {
  const { page } = await launch();
  const example = page.getByRole('list', { name: 'Try asking' }).getByRole('button').first();
  const question = await example.innerText();
  await example.click();
  await expect.soft(composer(page)).toBeFocused();

  const edit = page.getByRole('button', { name: 'Edit and ask again' });
  await edit.dblclick();
  await expect(composer(page)).toHaveValue(question);
  await composer(page).fill('Only on Android?');
  await edit.click();
  await expect(composer(page)).toHaveValue(`Only on Android?\n${question}`);
});
