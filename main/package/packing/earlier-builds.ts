import { MANIFEST_PATH } from '../layout.ts';
import { feedSchema, MAX_FEED_BYTES } from '../updates/feed.ts';

/** `pack` writes the manifest last, so its name is among the zip's last bytes. */
const ZIP_TAIL_BYTES = 256;

function isFeed(bytes: Buffer): boolean {
  try {
    return feedSchema.safeParse(JSON.parse(bytes.toString())).success;
  } catch {
    return false;
  }
}

/** A package or feed that `pack` once wrote. An old package may hold what has since been taken out. */
export function isEarlierBuild(path: string, bytes: Buffer): boolean {
  if (bytes.toString('latin1', 0, 2) === 'PK') return bytes.subarray(-ZIP_TAIL_BYTES).includes(MANIFEST_PATH);
  return path.endsWith('.json') && bytes.length <= MAX_FEED_BYTES && bytes.includes('packageFormat') && isFeed(bytes);
}
