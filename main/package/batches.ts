import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { startThread } from '../base/threads.ts';
import { type BatchJobs, batchJobs } from './batch-jobs.ts';

const BATCH = { files: 200, bytes: 4 * 1024 * 1024 };
const MAX_THREADS = 6;
/** Enough that a helper does not run out while the leading thread is busy with a batch of its own. */
const BATCHES_PER_THREAD = 3;
/** How far the work may run ahead of a slow batch. */
const MOST_WAITING = 24;

function toBatches<File extends { size: number }>(files: File[]): File[][] {
  const batches: File[][] = [];
  let bytes = 0;
  for (const file of files) {
    const last = batches.at(-1);
    if (last && last.length < BATCH.files && bytes + file.size <= BATCH.bytes) {
      last.push(file);
      bytes += file.size;
    } else {
      batches.push([file]);
      bytes = file.size;
    }
  }
  return batches;
}

export interface Workshop {
  /** The package worker's script. */
  script: string | URL;
  /** Called with a number from 0 to 1. */
  onProgress(fraction: number): void;
}

/**
 * Shares the files out among worker threads, and yields the results in order. Only a few are ever in memory.
 * This thread takes a batch itself whenever it would otherwise wait, so a small job starts no other.
 */
export async function* inBatches<File extends { size: number }, Result>(
  files: File[],
  job: (worker: BatchJobs, batch: File[]) => Promise<Result>,
  { script, onProgress }: Workshop,
): AsyncGenerator<Result> {
  const unstarted = toBatches(files);
  const total = unstarted.length;
  const threadCount = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(total / BATCHES_PER_THREAD));
  const helpers = Array.from({ length: threadCount - 1 }, () => ({ ...startThread<BatchJobs>(script), load: 0 }));
  const started: { result: Promise<Result>; isDone: boolean }[] = [];

  const canStart = (): boolean => unstarted.length > 0 && started.length < MOST_WAITING;
  /** Resolves when the batch is done. If it failed, that is thrown when its turn comes. */
  async function startOn(worker: BatchJobs): Promise<void> {
    const batch = { result: job(worker, unstarted.shift() as File[]), isDone: false };
    started.push(batch);
    await batch.result.catch(() => {});
    batch.isDone = true;
  }
  function feedHelpers(): void {
    for (const helper of helpers) {
      for (; helper.load < BATCHES_PER_THREAD && canStart(); helper.load++) {
        void startOn(helper.remote).then(() => helper.load--);
      }
    }
  }

  try {
    for (let finished = 1; finished <= total; finished++) {
      feedHelpers();
      while (!started[0]?.isDone && canStart()) {
        await startOn(batchJobs);
        await setImmediate(); // The helpers' results arrive only between turns of the event loop.
        feedHelpers();
      }
      yield await (started.shift()?.result as Promise<Result>);
      onProgress(finished / total);
    }
  } finally {
    await Promise.all(helpers.map((helper) => helper.close()));
  }
}
