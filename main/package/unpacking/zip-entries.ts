import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { damaged } from '../refusals.ts';

export interface ZipEntry {
  path: string;
  size: number;
  /** Where its local header starts. */
  offset: number;
  compressedSize: number;
  deflated: boolean;
  crc: number;
}

const LOCAL_HEADER = { size: 30, nameLengthAt: 26, extraLengthAt: 28 };
const READ_AHEAD_BYTES = 128 * 1024;

/** Reads entries synchronously, which is several times faster than a stream for each small file. */
export class ZipFile implements Disposable {
  readonly size: number;
  readonly #descriptor: number;
  #ahead = { start: 0, bytes: Buffer.alloc(0), length: 0 };

  constructor(file: string) {
    this.#descriptor = openSync(file, 'r');
    this.size = fstatSync(this.#descriptor).size;
  }

  /** A view that holds until the next read. A zip is read in order, so most are served without a system call. */
  bytesAt(offset: number, length: number): Buffer {
    if (offset < this.#ahead.start || offset + length > this.#ahead.start + this.#ahead.length) {
      const wanted = Math.max(0, Math.min(Math.max(length, READ_AHEAD_BYTES), this.size - offset));
      const bytes = wanted > this.#ahead.bytes.length ? Buffer.allocUnsafeSlow(wanted) : this.#ahead.bytes;
      this.#ahead = { start: offset, bytes, length: readSync(this.#descriptor, bytes, 0, wanted, offset) };
    }
    const from = offset - this.#ahead.start;
    return this.#ahead.bytes.subarray(from, Math.min(from + length, this.#ahead.length));
  }

  /** Use it before the next read, as for `bytesAt`. */
  contentOf(entry: ZipEntry): Buffer {
    try {
      const header = this.bytesAt(entry.offset, LOCAL_HEADER.size);
      const skipped = header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
      const stored = this.bytesAt(entry.offset + LOCAL_HEADER.size + skipped, entry.compressedSize);
      // The limits were checked against the declared size, so an entry may not grow past it.
      const sizes = { maxOutputLength: entry.size + 1, chunkSize: entry.size + 64 };
      const content = entry.deflated ? inflateRawSync(stored, sizes) : stored;
      if (content.length !== entry.size || crc32(content) !== entry.crc) throw new Error(`Bad checksum: ${entry.path}`);
      return content;
    } catch (error) {
      throw damaged(error);
    }
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }
}

export function extractEntries(file: string, entries: ZipEntry[], destination: string): void {
  using zip = new ZipFile(file);
  const made = new Set<string>();
  for (const entry of entries) {
    // The listing has already made each path plain.
    const target = `${destination}/${entry.path}`;
    const folder = target.slice(0, target.lastIndexOf('/'));
    if (!made.has(folder)) mkdirSync(folder, { recursive: true });
    made.add(folder);
    writeFileSync(target, zip.contentOf(entry));
  }
}
