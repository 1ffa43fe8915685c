import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { call, composer, startElectron } from '../e2e/support/app.ts';
import { isolatedEnvironment } from '../support/folders.ts';
import { startServer } from '../support/front.ts';
import { askOne, expectChecked, sample, score } from './trial.ts';

// `npm run test:local -- <file.gguf> [--eval]` runs a real model in the app, then behind llama-server from the PATH.

const QUESTION = 'Is there a limit on how many notifications one person gets in a day?';
const ANSWER = /\b(?:5|five) /;

const {
  values,
  positionals: [file],
} = parseArgs({ options: { eval: { type: 'boolean' } }, allowPositionals: true });
if (!file) {
  console.error('Name a model: npm run test:local -- <file.gguf> [--eval]');
  process.exit(1);
}

/** In Electron the engine has another allocator and another kind of process than on the command line. */
async function askInWindow(home) {
  const app = await startElectron(isolatedEnvironment(home));
  try {
    const page = await app.firstWindow();
    await composer(page).waitFor({ timeout: 60_000 });
    const question = { conversationId: crypto.randomUUID(), question: QUESTION, afresh: true };
    assert.match(expectChecked((await call(page, 'ask', question)).answer).text, ANSWER);
  } finally {
    await app.close();
  }
}

async function startLlamaServer() {
  const { url, close } = await startServer(() => {});
  close();
  const threads = process.env.JUBAKO_MODEL_THREADS ?? '-1';
  const options = [
    '--host',
    '127.0.0.1',
    '--port',
    new URL(url).port,
    '--ctx-size',
    '8192',
    '--parallel',
    '1',
    '--threads',
    threads,
  ];
  const server = spawn('llama-server', ['--model', file, ...options], { stdio: 'ignore' });
  await once(server, 'spawn');
  process.once('exit', () => server.kill());
  server.unref();
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error('llama-server could not load the model.');
    await sleep(500);
  }
  return url;
}

console.log('In the window, through node-llama-cpp');
const inApp = sample();
inApp('model', file);
await askInWindow(inApp.home);
if (values.eval) assert.ok(score(inApp).passed > 0, 'The model passed no question.');

console.log('Through llama-server');
const served = sample();
served('model', await startLlamaServer());
assert.match(askOne(served, QUESTION).text, ANSWER);
