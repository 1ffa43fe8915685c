import { posix } from 'node:path';
import { decodeText } from '../../base/text.ts';
import { LIMITS } from '../limits.ts';
import { portableNamer } from '../portable-paths.ts';
import { refuseOversized, tooManyFiles } from '../refusals.ts';
import { readDirectory } from './zip-directory.ts';
import type { ZipEntry, ZipFile } from './zip-entries.ts';

export interface ZipListing {
  entries: ZipEntry[];
  /** The folder that everything was wrapped in, if any. It is not part of the entries' paths. */
  wrapper?: string;
}

const MAX_LINK_BYTES = 4096;
/** A zip that holds one of these alone is not wrapped in it. */
const PART_FOLDER = /^(?:repos|context|skills|docs|\..*)$/;

/** No link is ever written to disk. One that stays inside the zip becomes a copy of what it points at. */
function copiesForLinks(zip: ZipFile, files: ZipEntry[], links: ZipEntry[]): ZipEntry[] {
  const copies: ZipEntry[] = [];
  for (const link of links.filter(({ size }) => size <= MAX_LINK_BYTES)) {
    const written = decodeText(zip.contentOf(link));
    if (posix.isAbsolute(written)) continue;
    const target = posix.join(posix.dirname(link.path), written).replace(/\/$/, '');
    for (const file of files.filter(({ path }) => path === target || path.startsWith(`${target}/`))) {
      if (copies.push({ ...file, path: link.path + file.path.slice(target.length) }) > LIMITS.files)
        throw tooManyFiles();
    }
  }
  return copies;
}

/** What a zip would put on disk, checked against every limit before a byte is written. */
export async function listZip(zip: ZipFile): Promise<ZipListing> {
  const { files, links } = await readDirectory(zip);
  const all = files.concat(copiesForLinks(zip, files, links));
  const top = all[0]?.path.split('/')[0] ?? '';
  const wrapper = !PART_FOLDER.test(top) && all.every(({ path }) => path.startsWith(`${top}/`)) ? top : undefined;
  const portable = portableNamer();
  const entries = all.map((entry) => ({
    ...entry,
    path: portable(entry.path.slice(wrapper ? wrapper.length + 1 : 0)),
  }));
  refuseOversized(entries, zip.size);
  return { entries, wrapper: wrapper && portableNamer()(wrapper) };
}
