import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { kpiScript } from '../data/scripts.ts';
import { newFolder, ROOT, removeFolder, writeFiles } from '../support/folders.ts';
import { favouritesScript } from '../support/scripts.ts';
import { TINY_MODEL_SAYS, tinyModel } from '../support/tiny-model.ts';
import { ask, call, composer, expect, runtime } from './support/app.ts';
import { askWithModel, askWithNoModel, sourcePanel } from './support/first-question.ts';
import { BUILD_TIMEOUT_MS, jubako, SAMPLE_PACKAGE, test } from './support/team-app.ts';

test.skip(process.platform !== 'linux', 'These build and launch the Linux targets.');

const WORKSPACE = {
  'context/package.yaml': 'name: 会計チーム\nversion: 2027年1月版\n',
  'repos/till/Till.swift': 'struct Till {\n  func refundVoucher() {}\n}\n',
  'repos/till/assets/x.asar': 'The marmalade discount is ten percent.\n',
};

let output = '';
let sample = {};
const executableOf = ({ folder, id }) => path.join(folder, id);
const packageIn = async (page) => (await call(page, 'getState')).package?.name;

test.beforeAll(async () => {
  test.setTimeout(BUILD_TIMEOUT_MS);
  output = newFolder();
  sample = await jubako(['dist', SAMPLE_PACKAGE, '--target', 'dir', '-o', output]);
});
test.afterAll(() => removeFolder(output));

test('with no model, the built app goes from first launch to an opened citation, and quits cleanly', async ({
  launch,
}) => {
  const { page, exit } = await launch(executableOf(sample));
  await askWithNoModel({ page });
  await page.close();
  expect(await exit).toEqual([0, null]);
});

test('with a model, the built app goes from first launch to an opened citation', async ({ launch }) => {
  await askWithModel(await launch(executableOf(sample), { script: favouritesScript() }));
});

test('the app carries the team’s name, is under 40 MB, and holds only this system’s native files', () => {
  expect(sample.name).toBe(runtime.official ? 'Tsubame Homes' : 'Tsubame Homes (test build)');
  expect(sample.sizes.app).toBeLessThan(40e6);
  const native = readdirSync(path.join(sample.folder, 'resources/app.asar.unpacked'), { recursive: true });
  const otherProcessor = process.arch === 'x64' ? 'arm' : 'x64';
  expect(native.filter((file) => file.endsWith('parser.so'))).not.toEqual([]);
  expect(
    native.filter((file) => RegExp(`darwin|macos|win32|windows|musl|cuda|-${otherProcessor}`, 'i').test(file)),
  ).toEqual([]);
});

test('the fuses keep the app from being run as Node', async ({ launch }) => {
  const { page } = await launch(executableOf(sample), { env: { ELECTRON_RUN_AS_NODE: '1' } });
  expect(await packageIn(page)).toBe('Tsubame Homes');
});

test('the built app packs a plain workspace, and its parsers, ripgrep and index all run', async ({
  launch,
  folder,
}) => {
  const results = [];
  const script = ({ agent, turn, results: given }) => {
    if (!agent && turn === 0) return { calls: [['delegate', { agent: 'till-investigator', task: 'Find it.' }]] };
    if (!agent) return 'See `repos/till/assets/x.asar:1`.';
    if (turn > 0) return `Found ${results.push(...given)} things.`;
    return {
      calls: [
        ['outline', { path: 'repos/till/Till.swift' }],
        ['grep', { pattern: 'marmal.de' }],
        ['search', { query: 'refund voucher' }],
        ['read_file', { path: 'repos/till/assets/x.asar' }],
      ],
    };
  };
  const workspace = writeFiles(path.join(folder, 'workspace'), WORKSPACE);
  const { page } = await launch(executableOf(sample), { script, args: [workspace] });
  await expect.poll(() => packageIn(page)).toBe('会計チーム');
  const turn = await ask(page, 'How large is the discount?');
  await turn
    .getByRole('button', { name: /x\.asar/ })
    .first()
    .click();
  await expect(sourcePanel(page)).toContainText('marmalade discount');
  expect(results).toEqual(
    ['refundVoucher', 'marmalade discount', 'Till.swift', 'ten percent'].map((text) => expect.stringContaining(text)),
  );
});

test('the built app queries a data set in a process of its own, and draws the result', async ({ launch }) => {
  const { page } = await launch(executableOf(sample), { script: kpiScript });
  const turn = await ask(page, 'Why did favourites drop?');
  await expect(turn.getByRole('figure').getByRole('img', { name: /Favourites per 100 opens/ })).toBeVisible();
});

test('two teams’ apps run side by side, each with its own data, icon and model', async ({ launch, start, folder }) => {
  test.setTimeout(BUILD_TIMEOUT_MS);
  // Bytes after a PNG's end make another file of the same picture.
  const icon = Buffer.concat([readFileSync(path.join(ROOT, 'build/icon.png')), Buffer.from('another')]);
  const workspace = writeFiles(path.join(folder, 'workspace'), { ...WORKSPACE, 'context/icon.png': icon });
  const [zip, model] = [
    path.join(folder, 'till.zip'),
    path.join(writeFiles(folder, { 'tiny.gguf': tinyModel() }), 'tiny.gguf'),
  ];
  await jubako(['pack', workspace, '-o', zip]);
  const till = await jubako(['dist', zip, '-t', 'dir', '--model', model, '-o', path.join(folder, 'release')]);
  expect(till.appId).not.toBe(sample.appId);
  expect(readFileSync(path.join(till.folder, 'resources/icon.png')).equals(icon)).toBe(true);

  const windows = [
    await launch(executableOf(sample)),
    await launch(executableOf(till), { env: { JUBAKO_MODEL_THREADS: '1' } }),
  ];
  expect(await Promise.all(windows.map(({ page }) => packageIn(page)))).toEqual(['Tsubame Homes', '会計チーム']);
  for (const { id } of [sample, till]) expect(existsSync(path.join(folder, id, 'packages'))).toBe(true);
  // The model runs in a utility process, on the engine's native files, and past the limit of Electron's allocator.
  const { page } = windows[1];
  await composer(page).fill('How is a voucher refunded?');
  await composer(page).press('Enter');
  await page.getByRole('button', { name: 'Show search results' }).click({ timeout: BUILD_TIMEOUT_MS });
  await expect(page.getByRole('article').first()).toContainText(TINY_MODEL_SAYS);
  await expect(page.getByRole('article').nth(1)).toContainText('Search results');
  // A second start of either hands over to the one that runs.
  expect(await start(executableOf(till)).exit).toEqual([0, null]);
});
