import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test, vi } from 'vitest';
import { DIST, isolatedEnvironment } from '../support/folders.ts';
import { commandLine, folderWith, startService } from '../support/harness.ts';
import { forever } from '../support/model-server.ts';
import { delegating, FAVOURITES_QUESTION, favouritesScript, KEYCHAIN } from '../support/scripts.ts';

const keptAside = (home, name) =>
  readdirSync(home)
    .filter((each) => each.startsWith(`${name}.damaged-`))
    .map((each) => readFileSync(path.join(home, each), 'utf8'));

test.each(['conversations.db', 'settings.json'])(
  'a damaged %s is kept aside, the reader is told, and the app works',
  async (name) => {
    const rubbish = 'not what was written '.repeat(500);
    const { service, ask, home } = await startService({ home: folderWith({ [name]: rubbish }) });
    expect((await ask('keychain')).status).toBe('answered');
    expect((await service.calls.getState()).notice.en).toContain(`${name} was damaged`);
    expect(keptAside(home, name)).toEqual([rubbish]);
  },
);

test('conversations from a newer app are refused and left as they are', async () => {
  const home = folderWith();
  const database = new DatabaseSync(path.join(home, 'conversations.db'));
  database.exec('PRAGMA user_version = 999');
  const { service } = await startService({ home });
  expect(() => service.calls.listConversations({})).toThrow('newer Jubako');
  expect(database.prepare('PRAGMA user_version').get().user_version).toBe(999);
  database.close();
});

test('a question that was cut off by the app ending shows as stopped, and is not lost', async () => {
  const first = await startService({ script: forever });
  first.ask('Still there?').catch(() => {});
  await vi.waitFor(() => expect(first.model.open).toBe(1), 30_000);
  const { service } = await startService({ home: first.home });
  const { turns } = await service.calls.getConversation({ conversationId: first.conversationId });
  expect(turns).toMatchObject([{ question: 'Still there?', status: 'stopped' }]);
});

test('a deleted unpacked file costs the answer that one place and no more', async () => {
  const { service, ask } = await startService();
  rmSync(path.join(service.packages.shelf.current().folder, KEYCHAIN));
  const { answer } = await ask(FAVOURITES_QUESTION.en);
  const paths = answer.citations.map((citation) => citation.path);
  expect(paths).toContainEqual(expect.stringContaining('FavoritesRepository.kt'));
  expect(paths).not.toContain(KEYCHAIN);
});

test('a worker that crashes fails its own investigator, and the next question has a new one', async () => {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  const { ask, model } = await startService({ script: delegating(['ios-investigator'], forever) });
  const asked = ask('First');
  await vi.waitFor(() => expect(model.requests).toHaveLength(2), 30_000);
  process.off('worker', note);
  // The oldest one still alive has the delegation, and is idle, waiting for the model. The others may be starting up.
  await workers.find(({ threadId }) => threadId > 0).terminate();

  const { answer, investigations } = await asked;
  expect([investigations[0].status, answer.partial]).toEqual(['failed', true]);
  expect(answer.text).toContain('A background task ended unexpectedly.');
  model.script = favouritesScript();
  expect((await ask(FAVOURITES_QUESTION.en)).answer.citations.map(({ verified }) => verified)).toEqual([
    true,
    true,
    true,
  ]);
});

test('a worker that crashes during the citation check does not cost the reader the answer', async () => {
  let checks = 0;
  const { postMessage } = Worker.prototype;
  using _spy = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function (message) {
    if (message.a?.[1] === 'checkCitations' && checks++ === 0) postMessage.call(this, 'close');
    else postMessage.call(this, message);
  });
  const { ask } = await startService({ script: favouritesScript() });
  const { answer } = await ask(FAVOURITES_QUESTION.en);
  expect([checks, answer.source]).toEqual([2, 'model']);
  expect(answer.citations.map(({ verified }) => verified)).toEqual([true, true, true]);
});

test('the app and the command line can ask and install at once', async () => {
  const { service, ask, home } = await startService();
  const cli = commandLine({}, home);
  const other = folderWith({ 'repos/app/cart.py': 'def checkout(): pass\n', 'context/package.yaml': 'name: Other\n' });
  let finished = false;
  const commands = Promise.all([
    cli.json('ask', 'keychain'),
    cli.json('install', path.join(DIST, 'package.zip')),
    cli.json('ask', 'mortgage'),
  ])
    .then(() => cli.json('install', other))
    .finally(() => {
      finished = true;
    });
  const statuses = new Set();
  while (!finished) statuses.add((await ask('favourites')).status);
  await commands;

  expect([...statuses]).toEqual(['answered']);
  expect(await service.calls.listConversations({})).toHaveLength(3);
  expect((await ask('checkout')).package.name).toBe('Other');
});

// A small disk of its own, in a mount namespace that ends with the command.
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/tmp']).status === 0;

describe.runIf(canMount)('on a disk that cannot be written to', () => {
  /** Installs the sample, runs `spoil`, then each command. Returns each one's exit status and last line. */
  function after(spoil, commands) {
    const [home, scripts] = [folderWith(), folderWith()];
    const steps = commands.map((command) => `said=$(jubako ${command} 2>&1); echo "$? $(echo "$said" | tail -1)"`);
    const script = [
      'jubako() { "$NODE" "$DIST/cli.js" "$@"; }',
      'mount -t tmpfs -o size=16m none "$JUBAKO_HOME"',
      'jubako ask keychain >/dev/null 2>&1',
      spoil,
      ...steps,
    ];
    writeFileSync(path.join(scripts, 'run.sh'), script.join('\n'));
    const env = isolatedEnvironment(home, { NODE: process.execPath, DIST });
    return spawnSync('unshare', ['-rm', 'sh', path.join(scripts, 'run.sh')], { env, encoding: 'utf8' })
      .stdout.trim()
      .split('\n');
  }
  const commands = ['install "$DIST/package.zip"', 'search keychain --limit 1', 'ask keychain'];

  test('because it is full, an install says so and questions are still answered', () => {
    expect(after('cat /dev/zero > "$JUBAKO_HOME/filler" 2>/dev/null', commands)).toEqual([
      expect.stringMatching(/^1 The disk is full/),
      expect.stringMatching(/^0 .*Keychain/),
      expect.stringMatching(/^0 Conversations cannot be saved/),
    ]);
  });

  test('because it is read-only, an install says so and questions are still answered', () => {
    expect(after('mount -o remount,ro,bind "$JUBAKO_HOME"', commands)).toEqual([
      expect.stringMatching(/^1 That folder is read-only/),
      expect.stringMatching(/^0 .*Keychain/),
      expect.stringMatching(/^0 Conversations cannot be saved/),
    ]);
  });
});

test('a removed package leaves none of its words in the data folder', async () => {
  const workspace = folderWith({ 'context/steering/plan.md': 'Launch in March.\n', 'repos/app/a.py': '1' });
  const { service, home } = await startService({ workspace });
  await service.calls.removeVersion({ packageId: (await service.status()).id });
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const holdsThem = ({ parentPath, name }) => readFileSync(path.join(parentPath, name)).includes('in March');
  expect(files.filter(holdsThem)).toEqual([]);
});
