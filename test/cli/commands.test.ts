import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders.ts';
import { commandLine, folderWith, modelServer } from '../support/harness.ts';
import { API_KEY } from '../support/model-server.ts';
import { FAVOURITES_QUESTION, favouritesScript, KEYCHAIN } from '../support/scripts.ts';

test('ask answers from the sample with nothing set up, and names the version', async () => {
  const { stdout, status } = await commandLine().run(['ask', FAVOURITES_QUESTION.en]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Search results.*SecItemAdd.*From Tsubame Homes 1\.0\.0\n$/s);
});

test('ask uses the key and address in the environment, unless it is told to stay offline', async () => {
  const model = await modelServer(favouritesScript());
  const cli = commandLine({ ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url });
  expect((await cli.json('ask', FAVOURITES_QUESTION.en, '--offline')).source).toBe('offline');
  expect(model.requests).toEqual([]);
  const answer = await cli.json('ask', FAVOURITES_QUESTION.en);
  expect(answer.source).toBe('model');
  expect(answer.citations).toContainEqual(expect.objectContaining({ path: KEYCHAIN, startLine: 1, verified: true }));
});

test('ask lists the citations that failed, and a model cannot drive the terminal', async () => {
  const model = await modelServer(() => 'See \x1b]0;title\x07\x1b[2J`repos/ios/Invented.swift:3`.');
  const { stdout } = await commandLine({ ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url }).run([
    'ask',
    'Where?',
  ]);
  expect(stdout).toContain('repos/ios/Invented.swift:3: no such file');
  expect(stdout).not.toContain('\x1b');
});

test('search --batch prints one result for each line, a bad one included', async () => {
  const input = '\ufeff{"question": "keychain"}\r\nnot json\r\n\r\n{"question": "住宅ローン"}\r\n';
  const { stdout, stderr, status } = await commandLine().run(['search', '--batch', '--limit', '2'], input);
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results.map(({ hits }) => hits.length)).toEqual([expect.any(Number), 0, 2]);
  expect(results[0].hits[0]).toMatchObject({
    path: KEYCHAIN,
    startLine: expect.any(Number),
    endLine: expect.any(Number),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Line 2')]);
});

test('check passes the sample, and still prints its JSON when it fails a workspace', async () => {
  const cli = commandLine();
  expect((await cli.json('check', ROOT)).problems).toEqual([]);
  const broken = folderWith({
    'skills/a/SKILL.md': '---\nname: a\ndescription: A.\nmetadata: {includes: missing}\n---\nBody',
  });
  const { stdout, status } = await cli.run(['check', broken, '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    skills: [{ name: 'a' }],
    problems: [{ severity: 'error', file: 'skills/a/SKILL.md' }],
  });
});

test('init drafts a screen map from the code, and what it writes installs and answers', async () => {
  const folder = folderWith();
  for (const name of ['ios', 'android'])
    cpSync(path.join(ROOT, 'repos', name), path.join(folder, `shop-${name}`), { recursive: true });
  const cli = commandLine();
  await cli.json('init', folder);
  expect(readFileSync(path.join(folder, 'context/docs/screen-mapping.md'), 'utf8')).toMatch(
    /^\|(?=.*MortgageView\.swift)(?=.*MortgageScreen\.kt)/m,
  );
  expect((await cli.json('check', folder)).problems).toEqual([]);
  await cli.json('install', folder);
  const { investigations } = await cli.json('ask', 'What is on the mortgage screen?');
  expect(investigations.map(({ agent }) => agent).sort()).toEqual(['android-investigator', 'ios-investigator']);
});

test.runIf(process.platform === 'linux')('with no display, open says so and shows a line to try', async () => {
  const { stderr } = await commandLine({ DISPLAY: '', WAYLAND_DISPLAY: '' }).run([]);
  expect(stderr).toMatch(/no display.*jubako ask "/s);
});

test.runIf(process.platform === 'linux').each([
  [
    'a screen',
    { 'context/docs/screens.md': '- Cart\n  - iOS: `repos/a/Cart.swift`' },
    'How does the Cart screen work?',
  ],
  ['a term', { 'context/docs/glossary.md': '- **Hold**: Set aside.' }, 'What does Hold mean?'],
  ['nothing', {}, '<your question>'],
  // PowerShell ends a string at a curly quote too.
  ['a troublesome example', { 'context/package.yaml': 'examples: Is “it” $x?' }, 'Is it x?'],
])('the line to try for a package with %s', async (_, files, question) => {
  const folder = folderWith({ 'repos/a/Cart.swift': 'struct Cart {}', ...files });
  const { stderr } = await commandLine({ DISPLAY: '', WAYLAND_DISPLAY: '' }).run([folder]);
  expect(stderr).toContain(`jubako ask "${question}"`);
});

test.each([
  [['instal'], /neither a command nor a file.*Did you mean "install"/],
  [['search', 'a', '--batch'], /either text.*or --batch/],
  [['install', 'missing.zip'], /missing\.zip/],
  [['pack', 'missing-folder', '-o', 'out.zip'], /missing-folder/],
  [['ask', ' '], /question is empty/],
  [['search', 'a', '--limit', 'many'], /whole number/],
])('%j fails with a message that names the cause', async (args, message) => {
  const { stderr, stdout, status } = await commandLine().run(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
