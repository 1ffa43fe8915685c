import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, composer, startElectron } from '../../e2e/support/app.ts';
import { isolatedEnvironment, ROOT, writeFiles } from '../../support/folders.ts';
import { API_KEY, startModelServer } from '../../support/model-server.ts';
import { firstRange } from '../../support/scripts.ts';
import { inTurn, mb, median, ms, percentile, row, times } from './measure.ts';

const REST_MS = 5000;
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.js" }',
  'index.html': '<textarea></textarea>',
  'main.js': `const { app, BrowserWindow } = require('electron');
    app.setPath('userData', __dirname + '/data');
    app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
    app.whenReady().then(() => new BrowserWindow({ width: 1240, height: 820, webPreferences: { spellcheck: false } }).loadFile('index.html'));`,
};

/** In the page: resolves once `selector` matches and that has been painted. Polling from outside is too coarse. */
const painted = (selector) =>
  `new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('Never painted: ' + ${JSON.stringify(selector)})), 60000);
    const look = () => requestAnimationFrame(document.querySelector(${JSON.stringify(selector)}) ? () => setTimeout(resolve) : look);
    look();
  })`;

async function launch(folder, env) {
  const startedAt = performance.now();
  const app = await startElectron(env, { folder });
  const page = await app.firstWindow();
  await page.waitForLoadState('domcontentloaded');
  await page.evaluate(painted('textarea'));
  return { app, page, time: performance.now() - startedAt };
}

/** All the app's processes. On Linux a page that they share counts once. */
async function memoryAtRest(app) {
  await sleep(REST_MS);
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize;
  return (await app.evaluate(({ app: electron }) => electron.getAppMetrics())).reduce(
    (sum, each) => sum + kilobytes(each) * 1024,
    0,
  );
}

/** From a click to the paint of what it leads to. */
const timeClick = (button, selector) =>
  button.evaluate(
    new Function(
      'button',
      `const start = performance.now(); button.click(); return ${painted(selector)}.then(() => performance.now() - start);`,
    ),
  );

async function timeAnswer(page, question) {
  await page.getByRole('button', { name: 'New conversation' }).click();
  await composer(page).fill(question);
  return timeClick(page.getByRole('button', { name: 'Send', exact: true }), 'article [aria-label="Copy answer"]');
}

async function timeExport(app, file) {
  const startedAt = performance.now();
  await app.evaluate(({ dialog, Menu }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath });
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find(({ label }) => label === 'Export as PDF…').click();
  }, file);
  for (let waited = 0; !existsSync(file) && waited < 60_000; waited += 10) await sleep(10);
  return performance.now() - startedAt;
}

async function longestBlock(app, work) {
  await app.evaluate(() => {
    globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 });
    globalThis.delays.enable();
  });
  const result = await work();
  return [result, await app.evaluate(() => globalThis.delays.disable() && globalThis.delays.max / 1e6)];
}

/** A model that takes no time: three investigators each search, read and report. */
const instantModel =
  (agents) =>
  ({ agent, turn, results, prompt }) => {
    const query = /<(?:question|task)>\n(.*)/.exec(prompt)[1];
    if (!agent)
      return turn === 0
        ? { calls: [0, 1, 2].map((at) => ['delegate', { agent: agents[at % agents.length], task: query }]) }
        : results.join('\n\n');
    if (turn > 0 && !/^repos\/\S+:\d/m.test(results[0])) return 'Nothing found.';
    if (turn === 0) return { calls: [['search', { query }]] };
    return turn === 1
      ? { calls: [['read_file', { path: firstRange(results[0]).split(':')[0] }]] }
      : `See \`${firstRange(results[0])}\`.`;
  };

async function benchLaunch({ scratch, rounds }, env) {
  const folders = [ROOT, writeFiles(path.join(scratch, 'empty-app'), EMPTY_APP)];
  // The first round fills the caches, and gives the memory.
  const memory = await inTurn(folders, async (folder) => {
    const { app } = await launch(folder, env);
    return memoryAtRest(app).finally(() => app.close());
  });
  const launches = await inTurn(
    Array(rounds * 2)
      .fill(folders)
      .flat(),
    async (folder) => {
      const { app, time } = await launch(folder, env);
      await app.close();
      return time;
    },
  );
  const [ours, peer] = [0, 1].map((side) => median(launches.filter((_, at) => at % 2 === side)));
  row('launch to a usable input', ms(ours), `empty window ${ms(peer)}`, `${times(ours / peer)} its time`);
  row('memory at rest', mb(memory[0]), `empty window ${mb(memory[1])}`, `${times(memory[0] / memory[1])} its size`);
}

async function benchLongConversation(app, page, questions) {
  const conversationId = crypto.randomUUID();
  const askMany = (count) =>
    inTurn(Array(count).keys(), (at) =>
      call(page, 'ask', { conversationId, question: questions[at % questions.length], offline: true }),
    );
  await askMany(50);
  const before = await memoryAtRest(app);
  await askMany(200);
  row('memory at rest, before and after 200 more questions', `${mb(before)}, ${mb(await memoryAtRest(app))}`);

  await call(page, 'renameConversation', { conversationId, title: 'The long one' });
  await page.reload();
  await page.getByRole('button', { name: 'New conversation' }).click();
  const long = page.getByRole('button', { name: 'The long one', exact: true });
  row('opening a 500-message conversation', ms(await timeClick(long, 'article')));
  const views = await inTurn(['Explore', 'Package', 'Settings'], async (name) => {
    await long.click();
    return timeClick(
      page.getByRole('navigation').getByRole('button', { name, exact: true }),
      'main:not(:has(article)) h1',
    );
  });
  row('switching views, slowest', ms(Math.max(...views)));
}

export async function benchWindow(bench) {
  const { home, zip, questions } = bench;
  const model = await startModelServer();
  const env = isolatedEnvironment(home, { ANTHROPIC_BASE_URL: model.url, LANGUAGE: 'en' });
  await benchLaunch(bench, env);

  const { app, page } = await launch(ROOT, env);
  try {
    await sleep(2000);
    const answerEach = () => inTurn(questions.slice(0, 20), (question) => timeAnswer(page, question));
    const spread = (values) => `${ms(median(values))} (first ${ms(values[0])}, p90 ${ms(percentile(values, 0.9))})`;
    const [offline, whileSearching] = await longestBlock(app, answerEach);
    row('an answer with no model, click to paint', spread(offline));

    const { agents } = await call(page, 'getLibrary');
    model.script = instantModel(agents.filter(({ repositories }) => repositories.length > 0).map(({ name }) => name));
    await call(page, 'connectModel', { apiKey: API_KEY });
    const [withModel, whileStreaming] = await longestBlock(app, answerEach);
    row('a three-agent answer with an instant model, click to paint', spread(withModel));
    row('export to PDF', ms(await timeExport(app, path.join(bench.scratch, 'answer.pdf'))));
    await benchLongConversation(app, page, questions);

    await page.getByRole('button', { name: 'New conversation' }).click();
    const [installTime, whileInstalling] = await longestBlock(app, async () => {
      const startedAt = performance.now();
      await app.evaluate(({ app: electron }, source) => electron.emit('second-instance', {}, [], '', { source }), zip);
      await page.evaluate(painted('[role=progressbar], progress'));
      await page.evaluate(painted('body:not(:has([role=progressbar], progress))'));
      return performance.now() - startedAt;
    });
    row('install, in the window', ms(installTime));
    row(
      'main thread’s longest block: installing, searching, streaming',
      [whileInstalling, whileSearching, whileStreaming].map(ms).join(', '),
    );
  } finally {
    await app.close();
    model.close();
  }
}
