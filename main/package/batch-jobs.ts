import type { FileAnalysis } from '../search/analyze.ts';
import type { PreparedFiles } from './packing/prepare-files.ts';
import type { SourceFile } from './packing/select-files.ts';
import { extractEntries, type ZipEntry } from './unpacking/zip-entries.ts';

/** The work on a batch of files that any thread can do. */
export const batchJobs = {
  async extractEntries(file: string, entries: ZipEntry[], destination: string): Promise<void> {
    extractEntries(file, entries, destination);
  },

  async prepareFiles(files: SourceFile[], allowSecrets: string[]): Promise<PreparedFiles> {
    return (await import('./packing/prepare-files.ts')).prepareFiles(files, allowSecrets);
  },

  async analyzeFiles(files: SourceFile[]): Promise<FileAnalysis[]> {
    return (await import('./packing/prepare-files.ts')).analyzeFiles(files);
  },
};
export type BatchJobs = typeof batchJobs;
