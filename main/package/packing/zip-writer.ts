import { closeSync, createReadStream, fsyncSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflateRaw, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { patiently } from '../../base/patiently.ts';

export interface CompressedFile {
  path: string;
  size: number;
  crc: number;
  deflated: Uint8Array<ArrayBuffer>;
}

const DEFLATE = 8;
const CHUNK_BYTES = 1024 * 1024;
const ALREADY_COMPRESSED = /\.(?:png|jpe?g|gif|webp|heic|mp[34]|m4a|mov|ogg|webm|woff2?|zip|jar|aar|gz|xlsx|docx)$/i;

/** Apart from the writing, so that it can happen on other threads. */
export function compress(path: string, bytes: Uint8Array): CompressedFile {
  const deflated = deflateRawSync(bytes, { level: ALREADY_COMPRESSED.test(path) ? 0 : 6 });
  // zlib returns a view of a larger buffer, all of which would be cloned to the writing thread.
  return { path, size: bytes.length, crc: crc32(bytes), deflated: new Uint8Array(deflated) };
}

export class ZipWriter implements Disposable {
  readonly #file: string;
  readonly #descriptor: number;
  readonly #zip: Zip;
  readonly #unwritten: Uint8Array[] = [];
  #closed = false;

  constructor(file: string) {
    this.#file = file;
    this.#descriptor = openSync(file, 'w');
    this.#zip = new Zip((error, chunk) => {
      if (error) throw error;
      this.#unwritten.push(chunk);
    });
  }

  add(files: CompressedFile[]): void {
    for (const { path, size, crc, deflated } of files) {
      const entry: ZipInputFile = { filename: path, size, crc, compression: DEFLATE };
      this.#zip.add(entry);
      entry.ondata?.(null, deflated, true);
    }
    this.#flush();
  }

  /** Adds a file that is too large to hold in memory. */
  async addStreaming(path: string, source: string): Promise<void> {
    const entry: ZipInputFile = { filename: path, size: 0, crc: 0, compression: DEFLATE };
    this.#zip.add(entry);
    const read = createReadStream(source, { highWaterMark: CHUNK_BYTES }).on('data', (bytes) => {
      entry.size += bytes.length;
      entry.crc = crc32(bytes, entry.crc);
    });
    await pipeline(read, createDeflateRaw({ chunkSize: CHUNK_BYTES }), async (chunks) => {
      for await (const chunk of chunks) {
        entry.ondata?.(null, chunk, false);
        this.#flush();
      }
    });
    entry.ondata?.(null, new Uint8Array(), true);
  }

  finishAs(destination: string): void {
    this.#zip.end();
    this.#flush();
    fsyncSync(this.#descriptor);
    this[Symbol.dispose]();
    patiently(() => renameSync(this.#file, destination));
  }

  [Symbol.dispose](): void {
    if (!this.#closed) closeSync(this.#descriptor);
    this.#closed = true;
  }

  #flush(): void {
    writeFileSync(this.#descriptor, Buffer.concat(this.#unwritten.splice(0)));
  }
}
