import { unlessAborted } from '../base/abort.ts';
import { endedEarly, type Remote } from '../base/rpc.ts';
import { startThread, type Thread } from '../base/threads.ts';
import type { Workspace } from '../workspace/model.ts';
import type { Report } from './investigator/investigate.ts';
import type { Brief } from './investigator/prompt.ts';
import type { AgentRun } from './loop.ts';
import type { Sources } from './sources.ts';
import { callTool, toSpec } from './tools/tool.ts';
import type { AgentJobs, Dispatcher, Queries } from './worker.ts';

type QueryArguments<Name extends keyof Queries> = Queries[Name] extends (
  sources: Sources,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
/** `tools` are those that run here, in the main process, on the agent's behalf. */
type Delegation = Pick<AgentRun, 'model' | 'tools' | 'limits' | 'signal' | 'emit'>;

/** The workers, seen from one package. */
export interface Crew {
  query<Name extends keyof Queries>(
    name: Name,
    ...args: QueryArguments<Name>
  ): Promise<Awaited<ReturnType<Queries[Name]>>>;
  /** Runs a delegation in a worker thread, beside any others. */
  investigate(brief: Brief, delegation: Delegation): Promise<Report & { thread: number }>;
  /** Has this many workers ready, with the package open, until the result is disposed of. */
  standBy(count: number): Disposable;
  /** Closes the package's files, so that it can be removed. */
  dismiss(): Promise<void>;
}

interface PooledWorker extends Thread<AgentJobs> {
  load: number;
  /** By the package's folder. */
  opened: Map<string, Promise<void>>;
}

/** Past this, delegations share threads. They mostly wait for the model, so that costs little. */
const MAX_WORKERS = 8;
/** After this long without work, all but one end and give their memory back. */
const IDLE_MS = 3000;

export class WorkerPool {
  readonly #workers = new Set<PooledWorker>();
  readonly #delegations = new Map<number, Delegation>();
  #lastJob = 0;
  #holds = 0;
  #idleTimer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(readonly script: string) {}

  crewFor(folder: string, workspace: Workspace): Crew {
    const open = (worker: PooledWorker): Promise<void> => {
      const opening = worker.opened.get(folder) ?? worker.remote.open(folder, workspace);
      worker.opened.set(folder, opening);
      return opening;
    };
    const withWorker = async <Result>(
      worker: PooledWorker,
      work: (remote: Remote<AgentJobs>) => Promise<Result>,
    ): Promise<Result> => {
      using _busy = this.#hold();
      worker.load++;
      try {
        await open(worker);
        return await work(worker.remote);
      } finally {
        worker.load--;
      }
    };
    return {
      query: async (name, ...args): Promise<never> => {
        const ask = (worker: PooledWorker): Promise<never> =>
          withWorker(worker, (remote) => remote.query(folder, name, args) as never);
        const first = this.#choose(false);
        // A query only reads, so one whose worker crashed is asked again. A paid-for answer may be waiting on it.
        return ask(first).catch<never>((error) =>
          first.remote.$closed ? ask(this.#choose(false)) : Promise.reject(error),
        );
      },
      investigate: async (brief, delegation) =>
        unlessAborted(
          withWorker(this.#choose(true), (remote) => this.#delegate(remote, folder, brief, delegation)),
          delegation.signal,
        ),
      standBy: (count) => {
        while (this.#workers.size < count) this.#start();
        // A package that will not open fails the work that needs it, which can say why.
        void Promise.allSettled([...this.#workers].map(open));
        return this.#hold();
      },
      dismiss: async () => {
        const holders = [...this.#workers].filter((worker) => worker.opened.delete(folder));
        await Promise.allSettled(holders.map((worker) => worker.remote.close(folder)));
      },
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#keepOnly(0);
  }

  #hold(): Disposable {
    this.#holds++;
    clearTimeout(this.#idleTimer);
    return {
      [Symbol.dispose]: () => {
        if (--this.#holds === 0) this.#idleTimer = setTimeout(() => this.#keepOnly(1), IDLE_MS).unref();
      },
    };
  }

  async #keepOnly(count: number): Promise<void> {
    const leaving = [...this.#workers].slice(count);
    for (const worker of leaving) this.#workers.delete(worker);
    await Promise.all(leaving.map((worker) => worker.close()));
  }

  async #delegate(
    remote: Remote<AgentJobs>,
    folder: string,
    brief: Brief,
    delegation: Delegation,
  ): Promise<Report & { thread: number }> {
    delegation.signal.throwIfAborted();
    const job = ++this.#lastJob;
    // Ends a model call that the worker has stopped waiting for, as it does at its time limit.
    const ended = new AbortController();
    const signal = AbortSignal.any([delegation.signal, ended.signal]);
    signal.addEventListener('abort', () => remote.stop(job).catch(() => {}), { once: true });
    this.#delegations.set(job, { ...delegation, signal });
    try {
      return await remote.investigate(folder, job, brief, delegation.limits, delegation.tools.map(toSpec));
    } finally {
      this.#delegations.delete(job);
      ended.abort();
    }
  }

  #choose(ownThread: boolean): PooledWorker {
    const idlest = [...this.#workers].filter(({ remote }) => !remote.$closed).sort((a, b) => a.load - b.load)[0];
    const shouldStart = !idlest || (ownThread && idlest.load > 0 && this.#workers.size < MAX_WORKERS);
    return shouldStart ? this.#start() : idlest;
  }

  #start(): PooledWorker {
    if (this.#isClosed) throw endedEarly();
    const dispatcher: Dispatcher = {
      respond: (job, request) => {
        const { model, signal, emit } = this.#delegations.get(job) as Delegation;
        return model.respond(request, { signal, emit });
      },
      callTool: (job, call) => {
        const delegation = this.#delegations.get(job) as Delegation;
        return callTool(delegation.tools, call, delegation).catch((error: Error) => ({ error: error.message }));
      },
      emit: (job, event) => {
        const delegation = this.#delegations.get(job);
        if (delegation && !delegation.signal.aborted) delegation.emit(event);
      },
    };
    const worker = { ...startThread<AgentJobs>(this.script, dispatcher), load: 0, opened: new Map() };
    // One that crashes fails its own jobs, and another is started when there is need.
    worker.worker.once('exit', () => this.#workers.delete(worker));
    this.#workers.add(worker);
    return worker;
  }
}
