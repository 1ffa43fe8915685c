import { constants, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { isCurrentIndex } from '../search/schema.ts';
import type { Workshop } from './batches.ts';
import { INDEX_PATH } from './layout.ts';
import { keepOriginal } from './original.ts';
import { damaged } from './refusals.ts';
import { scratchFolder } from './scratch.ts';
import type { InstalledPackage, Shelf } from './shelf.ts';
import { type Archive, openArchive, unpack } from './unpacking/unpack.ts';

export type Phase = 'packing' | 'unpacking';

/** Puts a package on the shelf, whole or not at all. A workspace, as a folder or a plain zip, is packed first. */
export async function install(
  source: string,
  shelf: Shelf,
  workshopFor: (phase: Phase) => Workshop,
): Promise<InstalledPackage> {
  using scratch = scratchFolder(shelf.folder);
  let archive: Archive | undefined = statSync(source).isFile() ? await openArchive(source) : undefined;
  if (!archive?.manifest) {
    const packed = path.join(scratch.path, 'package.zip');
    const [{ pack }, { openWorkspace }] = await Promise.all([
      import('./packing/pack.ts'),
      import('./unpacking/open-workspace.ts'),
    ]);
    using opened = await openWorkspace(source, workshopFor('packing'));
    await pack(opened.workspace, packed, workshopFor('packing'));
    archive = await openArchive(packed);
  }
  if (!archive.manifest) throw damaged();

  const unpacked = path.join(scratch.path, 'package');
  const copy = path.join(scratch.path, 'original.zip');
  const work = [
    copyFile(archive.file, copy, constants.COPYFILE_FICLONE),
    unpack(archive, unpacked, workshopFor('unpacking')),
  ];
  // Both must have stopped writing before a failure clears the scratch folder.
  await Promise.allSettled(work);
  await Promise.all(work);
  if (!isCurrentIndex(path.join(unpacked, INDEX_PATH))) throw damaged();
  keepOriginal(copy, archive.entries, unpacked);
  return shelf.add(unpacked, archive.manifest);
}
