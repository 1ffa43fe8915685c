import { mkdirSync } from 'node:fs';
import { z } from 'zod';
import { Failure } from '../../base/failure.ts';
import { inBatches, type Workshop } from '../batches.ts';
import { INDEX_PATH, MANIFEST_PATH } from '../layout.ts';
import { type Manifest, manifestSchema, PACKAGE_FORMAT } from '../manifest.ts';
import { damaged, fromNewerApp } from '../refusals.ts';
import { ZipFile } from './zip-entries.ts';
import { listZip, type ZipListing } from './zip-listing.ts';

export interface Archive extends ZipListing {
  file: string;
  /** Absent when the zip is a plain workspace and not a package. */
  manifest?: Manifest;
}

function parseManifest(bytes: Buffer): Manifest {
  try {
    const json: unknown = JSON.parse(bytes.toString());
    if (z.object({ format: z.int() }).parse(json).format > PACKAGE_FORMAT) throw fromNewerApp();
    return manifestSchema.parse(json);
  } catch (error) {
    throw error instanceof Failure ? error : damaged(error);
  }
}

export async function openArchive(file: string): Promise<Archive> {
  using zip = new ZipFile(file);
  const listing = await listZip(zip);
  const [manifestEntry, indexEntry] = [MANIFEST_PATH, INDEX_PATH].map((name) =>
    listing.entries.find((entry) => entry.path === name),
  );
  const manifest = manifestEntry && parseManifest(zip.contentOf(manifestEntry));
  if (Boolean(manifestEntry) !== Boolean(indexEntry)) throw damaged();
  return { ...listing, file, manifest };
}

export async function unpack({ file, entries }: Archive, destination: string, workshop: Workshop): Promise<void> {
  mkdirSync(destination, { recursive: true });
  // The index is the largest file by far. Started first, it does not leave one thread working alone at the end.
  const indexFirst = entries.toSorted((a, b) => Number(b.path === INDEX_PATH) - Number(a.path === INDEX_PATH));
  for await (const _ of inBatches(
    indexFirst,
    (worker, some) => worker.extractEntries(file, some, destination),
    workshop,
  ));
}
