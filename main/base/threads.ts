import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { explain, Failure } from './failure.ts';
import { type Channel, connect, endedEarly, harmlessEnvironment, type Remote } from './rpc.ts';

export interface Thread<Functions extends object> {
  remote: Remote<Functions>;
  worker: Worker;
  /** Asks it to finish. Terminating a thread in the middle of a SQLite call would abort the whole process. */
  close(): Promise<void>;
}

const CLOSE = 'close';
/** Under a limit of 2 GB, V8 collects garbage once the heap has doubled. Otherwise it lets it grow fourfold. */
const HEAP = { maxOldGenerationSizeMb: 2000 };

const channelOver = (port: Worker | MessagePort): Channel => ({
  post: (message) => port.postMessage(message),
  on: (listener) => port.on('message', (message) => message !== CLOSE && listener(message)),
});

/** Starts a worker and offers it some functions. Calls in flight are rejected if it dies. */
export function startThread<Functions extends object>(script: string | URL, offered: object = {}): Thread<Functions> {
  const worker = new Worker(script, { env: harmlessEnvironment(), execArgv: [], resourceLimits: HEAP });
  const remote = connect<Functions>(channelOver(worker), offered);
  worker.on('error', (error) => remote.$close(new Failure(explain(error))));
  const exited = new Promise((resolve) => worker.once('exit', resolve)).then(() => remote.$close(endedEarly()));
  return {
    remote,
    worker,
    close: () => {
      worker.postMessage(CLOSE);
      return exited;
    },
  };
}

/** In a worker: offers functions to the thread that started it, and returns that thread's. */
export function serveParent<Functions extends object>(offered: object): Remote<Functions> {
  if (!parentPort) throw new Error('This script runs only as a worker.');
  // Messages are handled between tasks, so no native call is under way here.
  parentPort.on('message', (message) => message === CLOSE && process.exit());
  return connect<Functions>(channelOver(parentPort), offered);
}
