import { onTestFinished } from 'vitest';
import { connect } from '../../main/base/rpc.ts';
import { NO_USAGE, textOf } from '../../main/models/model.ts';
import { folderWith } from '../support/harness.ts';

export async function closing(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

/** A GGUF header, and no model behind it. */
export const EMPTY_MODEL = `GGUF\x03${'\0'.repeat(19)}`;

const SHOP = {
  'repos/shop/cart.ts':
    'export function cartTotal(items) {\n  // Shipping is free above 5000 yen.\n  return items.length;\n}\n',
};
export const QUESTION = 'When is shipping free for the cart total?';
export const shop = (files = {}) => folderWith({ ...SHOP, ...files });

/** Gives the service a local model whose process is played by `reply`. Returns the processes, as they are started. */
export async function withLocalModel(service, reply) {
  const started = [];
  const { spawn } = service.host;
  service.host.spawn = (script, env) => {
    if (!script.endsWith('model-process.js')) return spawn(script, env);
    const listeners = { exit: [] };
    const jobs = {
      load() {},
      stop() {},
      async respond(_job, request) {
        const text = await reply(request, child);
        const content = [{ type: 'text', text }];
        return { content, stopReason: 'end_turn', usage: NO_USAGE, ...(typeof text === 'object' && text) };
      },
    };
    connect(
      { post: (message) => listeners.parent(message), on: (listener) => Object.assign(listeners, { child: listener }) },
      jobs,
    );
    const child = {
      post: (message) => listeners.child(message),
      on: (listener) => Object.assign(listeners, { parent: listener }),
      onExit: (listener) => listeners.exit.push(listener),
      kill: () => listeners.exit.splice(0).map((listener) => listener()),
    };
    started.push(child);
    return child;
  };
  await service.models.pickFile(`${folderWith({ 'tiny.gguf': EMPTY_MODEL })}/tiny.gguf`);
  return started;
}

export const NOTE = 'Shipping is free above 5000 yen.';
export const said = (note) => `The lines: ${note}\nThe answer is: here`;

/** A small model's three jobs, each given the last message. Unless told otherwise, it finds NOTE and repeats it. */
export function plays({
  reword = () => '',
  read = () => said(NOTE),
  write = (text) => /Note: (.+)/.exec(text)[1],
} = {}) {
  return ({ system, messages }) => {
    const job = system.startsWith('You help to search') ? reword : system.startsWith('You read') ? read : write;
    return job(textOf(messages.at(-1).content));
  };
}
