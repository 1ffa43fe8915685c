import { statSync } from 'node:fs';
import type { Host } from '../../base/host.ts';
import { DataSets } from '../../connectors/data/data-sets.ts';
import type { AttachedFile } from '../../store/attachments.ts';

type PackagedFile = { name: string; source: string };

const IDLE_MS = 5 * 60_000;

/** A repair can replace a packaged file. An attached one never changes. */
function keyOf(packaged: PackagedFile[], attached: AttachedFile[]): string {
  const versions = packaged.map(({ source }) => [source, statSync(source, { throwIfNoEntry: false })?.mtimeMs]);
  return JSON.stringify([versions, attached.map(({ id }) => id)]);
}

/** One question's use of some files. They are its alone, so that stopping it stops no other's query. */
export interface Loan {
  dataSets: DataSets;
  end(): void;
}

/** Keeps the data sets that were used last for a few minutes, so that a follow-up does not load them again. */
export class LoadedData {
  #idle?: { key: string; dataSets: DataSets; timer: NodeJS.Timeout };
  #isClosed = false;

  constructor(
    readonly host: Host,
    readonly idleMs = IDLE_MS,
  ) {}

  borrow(packaged: PackagedFile[], attached: AttachedFile[]): Loan {
    const key = keyOf(packaged, attached);
    const kept = this.#idle?.key === key ? this.#takeIdle() : undefined;
    const dataSets =
      kept ??
      new DataSets(this.host, () => [...packaged, ...attached.map(({ name, read }) => ({ name, bytes: read() }))]);
    return { dataSets, end: () => this.#keep(key, dataSets) };
  }

  close(): void {
    this.#isClosed = true;
    this.#takeIdle()?.close();
  }

  #keep(key: string, dataSets: DataSets): void {
    this.#takeIdle()?.close();
    if (this.#isClosed) dataSets.close();
    else this.#idle = { key, dataSets, timer: setTimeout(() => this.#takeIdle()?.close(), this.idleMs) };
  }

  #takeIdle(): DataSets | undefined {
    const idle = this.#idle;
    clearTimeout(idle?.timer);
    this.#idle = undefined;
    return idle?.dataSets;
  }
}
