import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl';
import { Failure } from '../../base/failure.ts';
import { decodeText } from '../../base/text.ts';
import { LIMITS } from '../limits.ts';
import { isLitter } from '../portable-paths.ts';
import { damaged, escapes, tooDeep, tooManyFiles, unreadable } from '../refusals.ts';
import type { ZipEntry, ZipFile } from './zip-entries.ts';

const METHOD = { stored: 0, deflated: 8 };
const UNIX_MODE = { shift: 16, typeMask: 0o170000, link: 0o120000 };
const END_RECORD = { signature: 'PK\x05\x06', size: 22, commentLengthAt: 20 };
/** The end record, the longest comment and any padding. */
const TAIL_BYTES = 128 * 1024;

/** yauzl asks twice for each entry, and its own reader takes each request to the thread pool. */
class DirectReader extends RandomAccessReader {
  constructor(readonly zip: ZipFile) {
    super();
  }

  override read(
    into: Buffer,
    at: number,
    length: number,
    position: number,
    done: (error: null, count: number) => void,
  ): void {
    process.nextTick(done, null, this.zip.bytesAt(position, length).copy(into, at));
  }
}

/** bsdtar pads the zips that it writes, and yauzl wants the end record last. */
function sizeWithoutPadding(zip: ZipFile): number {
  const start = Math.max(0, zip.size - TAIL_BYTES);
  const tail = zip.bytesAt(start, TAIL_BYTES);
  const record = tail.lastIndexOf(END_RECORD.signature);
  if (record < 0) throw damaged();
  return start + record + END_RECORD.size + tail.readUInt16LE(record + END_RECORD.commentLengthAt);
}

function toEntry(raw: Entry, name: string): ZipEntry {
  const segments = name.split('/').filter((segment) => segment !== '' && segment !== '.');
  if (/^(?:\/|[a-z]:)/i.test(name) || segments.includes('..')) throw escapes(name);
  if (segments.length > LIMITS.folderDepth) throw tooDeep();
  const deflated = raw.compressionMethod === METHOD.deflated;
  if (raw.isEncrypted() || !(deflated || raw.compressionMethod === METHOD.stored)) throw unreadable();
  return {
    path: segments.join('/'),
    size: raw.uncompressedSize,
    offset: raw.relativeOffsetOfLocalHeader,
    compressedSize: raw.compressedSize,
    deflated,
    crc: raw.crc32,
  };
}

const isLink = (raw: Entry): boolean =>
  ((raw.externalFileAttributes >>> UNIX_MODE.shift) & UNIX_MODE.typeMask) === UNIX_MODE.link;

/** The files and links that a zip's central directory names. */
export async function readDirectory(zip: ZipFile): Promise<{ files: ZipEntry[]; links: ZipEntry[] }> {
  const found = { files: [] as ZipEntry[], links: [] as ZipEntry[] };
  try {
    const options = { decodeStrings: false, validateEntrySizes: false };
    const directory = await fromRandomAccessReaderPromise(new DirectReader(zip), sizeWithoutPadding(zip), options);
    for await (const raw of directory.eachEntry()) {
      // Only after decoding: the second byte of some Shift_JIS letters is a backslash.
      const name = decodeText(raw.fileNameRaw).replaceAll('\\', '/');
      const entry = toEntry(raw, name);
      if (name.endsWith('/') || entry.path === '' || isLitter(entry.path)) continue;
      if (found[isLink(raw) ? 'links' : 'files'].push(entry) > LIMITS.files) throw tooManyFiles();
    }
  } catch (error) {
    throw error instanceof Failure ? error : damaged(error);
  }
  return found;
}
