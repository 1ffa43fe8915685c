import { unlessAborted } from '../../base/abort.ts';
import { Failure } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { type Process, startProcess } from '../../base/processes.ts';
import { type Catalog, DATA_LIMITS, type DataFile, type DataLimits, type Rows } from './model.ts';
import type { DataJobs } from './process.ts';

interface Session {
  process: Process<DataJobs>;
  catalog: Catalog;
}

type Ending = 'time' | 'memory';

const TOO_LARGE = {
  en: 'The data is too large to load. Try a file with fewer rows or columns.',
  ja: 'データが大きすぎて読み込めません。行や列を減らしたファイルでお試しください。',
};

/** Some data files, as tables to query. Their process starts on first use, and again after one is killed. */
export class DataSets {
  #session?: Promise<Session>;
  #running?: Process<DataJobs>;
  #lastQuery: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    readonly host: Host,
    readonly files: () => DataFile[],
    readonly limits: DataLimits = DATA_LIMITS,
  ) {}

  async catalog(): Promise<Catalog> {
    return (await this.#open()).catalog;
  }

  /** Queries take turns, so that each has its full time and one that is killed takes no other with it. */
  query(sql: string, signal: AbortSignal): Promise<Rows> {
    const result = this.#lastQuery.then(() => this.#query(sql, signal));
    this.#lastQuery = result.catch(() => {});
    return result;
  }

  close(): void {
    this.#isClosed = true;
    this.#kill();
  }

  async #query(sql: string, signal: AbortSignal): Promise<Rows> {
    signal.throwIfAborted();
    const { process } = await unlessAborted(this.#open(), signal);
    const { queryMs, megabytes } = this.limits;
    const outcome = await this.#within(queryMs, process.remote.query(sql, this.limits), signal);
    signal.throwIfAborted();
    if (typeof outcome === 'string') {
      const limit = outcome === 'time' ? `${queryMs / 1000} seconds` : `${megabytes} MB of memory`;
      throw new Error(`The query was stopped at its limit of ${limit}. Filter or aggregate before joining.`);
    }
    if ('error' in outcome) throw new Error(outcome.error);
    return outcome;
  }

  #open(): Promise<Session> {
    this.#session ??= this.#start();
    return this.#session;
  }

  async #start(): Promise<Session> {
    if (this.#isClosed) throw new Error('The data sets are closed.');
    const files = this.files();
    const process = startProcess<DataJobs>(this.host, 'data-process.js');
    this.#running = process;
    process.onExit(() => {
      if (this.#running === process) this.#forget();
    });
    const catalog = await this.#within(this.limits.loadMs, process.remote.load(files, this.limits));
    if (typeof catalog === 'string') throw new Failure(TOO_LARGE);
    return { process, catalog };
  }

  /** The work's result, or what ended the process first. With no word from here, that was its watchdog. */
  async #within<Result>(ms: number, work: Promise<Result>, signal?: AbortSignal): Promise<Result | Ending> {
    const deadline = AbortSignal.timeout(ms);
    try {
      return await unlessAborted(work, signal ? AbortSignal.any([signal, deadline]) : deadline);
    } catch {
      this.#kill();
      return deadline.aborted ? 'time' : 'memory';
    }
  }

  #kill(): void {
    this.#running?.kill();
    this.#forget();
  }

  #forget(): void {
    this.#running = undefined;
    this.#session = undefined;
  }
}
