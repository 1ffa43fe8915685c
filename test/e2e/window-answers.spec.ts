import { forever } from '../support/model-server.ts';
import { FAVOURITES_QUESTION, favouritesScript } from '../support/scripts.ts';
import { ask, composer, expect, test } from './support/app.ts';

const GLOSSARY = 'context/docs/domain-knowledge.md';

test('bold beside Japanese punctuation, tables and ranges render', async ({ launch }) => {
  const script = () =>
    '原因は**「保存方法」**です。1~2日、3~5件。\n\n| 画面 | 状態 |\n|---|---|\n| 地図 | 正常<br>確認済み |';
  const { page } = await launch({ script, language: 'ja' });
  const turn = await ask(page, '原因は何ですか？');
  await expect(turn.getByRole('strong')).toHaveText('「保存方法」');
  await expect(turn).toContainText('1~2日、3~5件。');
  await expect(turn.getByRole('cell')).toHaveText(['地図', '正常\n確認済み'], { useInnerText: true });
});

test('a citation that failed the check is marked in words, with its reason', async ({ launch }) => {
  const { page } = await launch({ script: () => `See repos/ios/Missing.swift:3 and \`${GLOSSARY}:1, 9000\`.` });
  const turn = await ask(page, 'Hello?');
  const marked = turn.getByRole('button', { name: /not confirmed/ });
  await expect(marked).toHaveText([/Missing\.swift3/, /knowledge\.md1/, /knowledge\.md9000/]);

  await marked.first().click();
  await expect(page.getByRole('complementary', { name: 'Source' })).toContainText('This file is not in the package.');
  await turn.getByText('Sources (3)').click();
  await expect(turn.getByRole('listitem')).toContainText([
    'This file is not in the package.',
    'without having read them',
    'The file does not have these lines.',
  ]);
});

test('citations are inert until the answer has been checked', async ({ launch }) => {
  const text = `See \`${GLOSSARY}:1\`. ${'More is coming. '.repeat(400)}`;
  const { page } = await launch({ script: () => ({ text, pauseMs: 100 }) });
  const turn = await ask(page, 'Hello?');
  await expect(turn.getByRole('button', { name: /domain-knowledge/ })).toBeDisabled();
});

test('model output loads no image and runs no script, and its links ask first', async ({ launch }) => {
  const { page, model } = await launch({ script: forever });
  model.script = () =>
    [
      `![a chart](${model.url}/chart.png) <img src="${model.url}/raw.png" onerror="window.ran = true">`,
      '<script>window.ran = true</script>',
      `[run](javascript:window.ran=true) [the guide](${model.url}/guide)`,
    ].join('\n\n');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));

  const turn = await ask(page, 'Hello?');
  await expect(turn.getByRole('link')).toHaveText(['the guide']);
  await expect(turn).toContainText('[Image: a chart]');
  await expect(turn.locator('img, script')).toHaveCount(0);
  await turn.getByRole('link').click();
  await expect(page.getByRole('dialog')).toContainText(`${model.url}/guide`);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(requested).toEqual([]);
});

test('an answer too deeply nested to format is shown as plain text', async ({ launch }) => {
  const { page } = await launch({ script: () => `${'>'.repeat(8000)} The bottom.` });
  const turn = await ask(page, 'Hello?');
  await expect(turn.getByText('Details')).toBeVisible();
  await expect(turn).toContainText('The bottom.');
});

test('each investigator has a row while it works, and the rows fold away afterwards', async ({ launch }) => {
  const script = favouritesScript();
  let finish: () => void;
  const allowedToFinish = new Promise((resolve) => {
    finish = resolve;
  });
  const { page } = await launch({
    script: async (request) => {
      if (request.agent && request.turn === 2) await allowedToFinish;
      return script(request);
    },
  });
  const turn = await ask(page, FAVOURITES_QUESTION.en);
  const rows = turn.getByRole('list', { name: 'Investigators' }).getByRole('listitem');
  await expect(rows).toHaveText([/^ios.*files? read/, /^android.*files? read/, /^shared.*files? read/]);

  finish();
  await expect(turn).toContainText('Looked in ios, android, shared');
  await expect(rows).toHaveCount(0);
  await expect(turn).not.toContainText('Tokens');
  await turn.getByText('Details').click();
  await expect(turn.getByRole('row', { name: /^investigating-bugs Skill \d/ })).toBeVisible();
  await expect(turn).toContainText(/tokens, against [\d,]+ with every skill/);
});

test('a copied answer carries its formatting, its sources and the package version', async ({ launch }) => {
  const { app, page } = await launch({ script: () => `**Yes.** See \`${GLOSSARY}:1\`.` });
  const turn = await ask(page, 'Hello?');
  await turn.getByRole('button', { name: 'Copy answer' }).click();
  await expect(turn.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /^\*\*Yes\.\*\* See `context.*:1`\.\n\n\*\*Sources\*\*\n\n- `context.*\n\nFrom Tsubame Homes \d/,
  );
  await page.evaluate(() =>
    addEventListener('paste', ({ clipboardData }) => {
      window.pastedHtml = clipboardData.getData('text/html');
    }),
  );
  await composer(page).press('ControlOrMeta+v');
  await expect
    .poll(() => page.evaluate(() => window.pastedHtml))
    .toContain(`<strong>Yes.</strong> See <code>${GLOSSARY}:1`);
});

test('a very long question folds', async ({ launch }) => {
  const { page } = await launch();
  const turn = await ask(page, `${'A line of a pasted log\n'.repeat(300)}The last line`);
  await expect(turn.getByRole('heading', { level: 2 })).not.toContainText('The last line');
  await turn.getByRole('button', { name: 'Show all' }).click();
  await expect(turn.getByRole('heading', { level: 2 })).toContainText('The last line');
});

test('a search that finds nothing says so', async ({ launch }) => {
  const { page } = await launch();
  await expect(await ask(page, 'zzyzx qwfpgj')).toContainText('Nothing in this package matches');
});

test('a cited Markdown file opens as a page at its row, and as text to be searched', async ({ launch }) => {
  const { page } = await launch();
  const turn = await ask(page, 'What are quiet hours?');
  await turn.getByRole('button', { name: /domain-knowledge/ }).click();
  const panel = page.getByRole('complementary', { name: 'Source' });
  await expect(panel.locator('[data-cited]')).toHaveText(/^Quiet hours/);
  await expect(panel.locator('[data-cited]')).toBeInViewport();
  await expect(panel).not.toContainText('updated:');

  await page.keyboard.press('ControlOrMeta+f');
  await expect(panel.getByRole('searchbox')).toBeFocused();
  await expect(panel).toContainText('| Quiet hours |');
});

test('the full stop after a citation never starts a line of its own', async ({ launch }) => {
  const { page } = await launch({ script: () => '上限は百件です `repos/ios/Missing.swift:3`。' });
  const sentence = (await ask(page, '上限は？')).locator('.markdown p');
  await sentence.getByRole('button', { name: 'not confirmed' }).waitFor();
  const isParted = await sentence.evaluate((paragraph) => {
    const chip = paragraph.querySelector('button');
    paragraph.style.width = `${chip.getBoundingClientRect().right - paragraph.getBoundingClientRect().left + 4}px`;
    const stop = new Range();
    stop.selectNode(paragraph.lastChild);
    return stop.getBoundingClientRect().top >= chip.getBoundingClientRect().bottom;
  });
  expect(isParted).toBe(false);
});

test('a citation of many ranges wraps', async ({ launch }) => {
  const { page } = await launch({ script: () => `See \`${GLOSSARY}:1,3,5,7,9,11,13,15\`.` });
  const chips = (await ask(page, 'Where?')).getByRole('button', { name: 'not confirmed' });
  await expect(chips).toHaveCount(8);
  expect((await chips.last().boundingBox()).y).toBeGreaterThan((await chips.first().boundingBox()).y);
});
