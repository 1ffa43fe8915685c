import path from 'node:path';
import { unlessAborted } from '../../base/abort.ts';
import { Failure } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { type Process, startProcess } from '../../base/processes.ts';
import type { Model, ModelCall, ModelReply, ModelRequest } from '../model.ts';
import type { LocalJobs } from './process.ts';

/** Enough for the plan's prompts with a long question. More would only take memory. */
const CONTEXT_TOKENS = 4096;
const LONGEST_LOAD_MS = 5 * 60_000;
const IDLE_MS = 10 * 60_000;

interface Started extends Process<LocalJobs> {
  file: string;
  loading: Promise<void>;
}

export const nameOfModelFile = (file: string): string => path.basename(file).replace(/\.gguf$/i, '');

function cannotLoad(file: string, cause: unknown): Failure {
  const name = path.basename(file);
  return new Failure(
    {
      en: `The model ${name} could not be loaded. It may be missing, damaged or too large for this computer. Choose another in Settings.`,
      ja: `モデル ${name} を読み込めませんでした。ファイルがないか、壊れているか、このコンピュータには大きすぎる可能性があります。設定で別のモデルを選んでください。`,
    },
    { cause },
  );
}

function crashed(cause: unknown): Failure {
  return new Failure(
    {
      en: 'The model on this computer stopped unexpectedly. Close other apps to free some memory, then ask again.',
      ja: 'このコンピュータ上のモデルが途中で停止しました。ほかのアプリを閉じてメモリを空けてから、もう一度質問してください。',
    },
    { cause },
  );
}

/** Runs a GGUF file in a process that starts with the first request, and ends when idle to give the memory back. */
export class LocalRunner {
  #waiting = 0;
  #started?: Started;
  #idle?: NodeJS.Timeout;
  #lastJob = 0;

  constructor(readonly host: Host) {}

  model(file: string): Model {
    return {
      id: file,
      contextTokens: CONTEXT_TOKENS,
      small: { name: nameOfModelFile(file), isLocal: true },
      respond: (request, call) => this.#respond(file, request, call),
    };
  }

  unload(): void {
    clearTimeout(this.#idle);
    this.#started?.kill();
    this.#started = undefined;
  }

  async #respond(file: string, request: ModelRequest, call: ModelCall): Promise<ModelReply> {
    call.signal.throwIfAborted();
    clearTimeout(this.#idle);
    const { remote, loading } = this.#start(file);
    const job = ++this.#lastJob;
    this.#waiting++;
    try {
      await unlessAborted(loading, call.signal);
      const reply = remote.respond(job, request).catch((error) => Promise.reject(crashed(error)));
      return { ...(await unlessAborted(reply, call.signal)), model: nameOfModelFile(file) };
    } finally {
      if (call.signal.aborted) remote.stop(job).catch(() => {});
      if (--this.#waiting === 0) this.#idle = setTimeout(() => this.unload(), IDLE_MS).unref();
    }
  }

  #start(file: string): Started {
    if (this.#started?.file === file) return this.#started;
    this.unload();
    const child = startProcess<LocalJobs>(this.host, 'model-process.js');
    const threads = Number(process.env.JUBAKO_MODEL_THREADS) || undefined;
    const loading = unlessAborted(
      child.remote.load({ file, contextTokens: CONTEXT_TOKENS, threads }),
      AbortSignal.timeout(LONGEST_LOAD_MS),
    ).catch((error) => {
      if (this.#started === started) this.unload();
      throw cannotLoad(file, error);
    });
    const started = { ...child, file, loading };
    child.onExit(() => {
      if (this.#started === started) this.#started = undefined;
    });
    this.#started = started;
    return started;
  }
}
