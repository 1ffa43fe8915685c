import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { Failure } from '../base/failure.ts';
import { patiently } from '../base/patiently.ts';
import type { Integrity } from './changes/model.ts';
import { ORIGINAL_PATH } from './layout.ts';
import { isLitter } from './portable-paths.ts';
import { extractEntries, type ZipEntry, ZipFile } from './unpacking/zip-entries.ts';
import { listZip } from './unpacking/zip-listing.ts';

// An installed package keeps the zip that it came from. Its listing says what every file should be.

/** A checksum of the files' names. While it fits, none is deleted, and the zip need not be listed to know that. */
const NAMES_PATH = '.jubako/names.crc';

function checksumOfNames(names: string[]): string {
  const packed = names.filter((name) => name !== ORIGINAL_PATH && name !== NAMES_PATH && !isLitter(name));
  return String(crc32(packed.sort().join('\0')));
}

/** Moves a copy of the zip into the package that was unpacked from it. */
export function keepOriginal(copy: string, entries: ZipEntry[], folder: string): void {
  patiently(() => renameSync(copy, path.join(folder, ORIGINAL_PATH)));
  writeFileSync(path.join(folder, NAMES_PATH), checksumOfNames(entries.map((entry) => entry.path)));
}

function originalLost(cause: unknown): Failure {
  return new Failure(
    {
      en: 'Jubako’s own copy of this package is damaged. Open the package’s file again to replace it.',
      ja: 'Jubako が保管しているパッケージの原本が壊れています。パッケージのファイルをもう一度開いて、入れ直してください。',
    },
    { cause },
  );
}

export async function originalEntries(folder: string): Promise<ZipEntry[]> {
  try {
    using zip = new ZipFile(path.join(folder, ORIGINAL_PATH));
    return (await listZip(zip)).entries.filter((entry) => entry.path !== ORIGINAL_PATH);
  } catch (error) {
    throw originalLost(error);
  }
}

function* filesUnder(root: string, folder = ''): Generator<string> {
  for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = folder + entry.name.normalize();
    if (entry.isDirectory()) yield* filesUnder(root, `${name}/`);
    else yield name;
  }
}

function isIntact(file: string, { size, crc }: ZipEntry): boolean {
  return statSync(file, { throwIfNoEntry: false })?.size === size && crc32(readFileSync(file)) === crc;
}

function compare(folder: string, entries: ZipEntry[], depth: 'names' | 'contents'): Integrity {
  const unclaimed = new Set(filesUnder(folder));
  const found: Integrity = { checked: entries.length, missing: [], changed: [], foreign: [] };
  for (const entry of entries) {
    if (!unclaimed.delete(entry.path)) found.missing.push(entry.path);
    else if (depth === 'contents' && !isIntact(path.join(folder, entry.path), entry)) found.changed.push(entry.path);
  }
  if (depth === 'contents')
    found.foreign = [...unclaimed].filter((name) => !name.startsWith('.jubako/') && !isLitter(name));
  return found;
}

export async function checkIntegrity(folder: string): Promise<Integrity> {
  return compare(folder, await originalEntries(folder), 'contents');
}

/** Puts the files back as they were packed, and tells what was wrong. By `names` it only brings back deleted ones. */
export async function repair(folder: string, depth: 'names' | 'contents'): Promise<Integrity> {
  const mark = path.join(folder, NAMES_PATH);
  if (depth === 'names' && existsSync(mark)) {
    const names = [...filesUnder(folder)];
    const isWhole = readFileSync(mark, 'utf8') === checksumOfNames(names);
    if (isWhole) return { checked: names.length, missing: [], changed: [], foreign: [] };
  }
  const entries = await originalEntries(folder);
  const found = compare(folder, entries, depth);
  const wanted = new Set([...found.missing, ...found.changed]);
  for (const name of [...found.foreign, ...wanted]) rmSync(path.join(folder, name), { recursive: true, force: true });
  try {
    extractEntries(
      path.join(folder, ORIGINAL_PATH),
      entries.filter((entry) => wanted.has(entry.path)),
      folder,
    );
  } catch (error) {
    throw error instanceof Failure ? originalLost(error) : error;
  }
  return found;
}
