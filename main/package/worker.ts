import { serveParent } from '../base/threads.ts';
import type { Problem, Remote, Repository, Workspace } from '../workspace/model.ts';
import { batchJobs } from './batch-jobs.ts';
import type { Workshop } from './batches.ts';
import type { Changes, Integrity } from './changes/model.ts';
import type { Phase } from './install.ts';
import type { Manifest } from './manifest.ts';
import type { PackReport } from './packing/pack.ts';
import type { InstalledPackage } from './shelf.ts';

// One thread leads a pack or an install, and starts more of its kind to help with the batches.
// Each job imports what it needs when called, so a thread that only unpacks starts at once.

export interface PackageJobListener {
  progress(phase: Phase, fraction: number): void;
  /** Git needs the author's whole environment, which no worker is given. */
  fetchRepository(name: string, remote: Remote): Promise<Repository>;
}

const workshopFor = (phase: Phase): Workshop => ({
  script: new URL('./package-worker.js', import.meta.url),
  onProgress: (fraction) => void parent.progress.asEvent(phase, fraction),
});

const jobs = {
  ...batchJobs,

  async init(folder: string, starter: string): Promise<{ written: string[] }> {
    return (await import('./start-workspace.ts')).startWorkspace(folder, starter, workshopFor('packing'));
  },

  async readWorkspace(folder: string): Promise<Workspace> {
    return (await import('../workspace/read.ts')).readWorkspace(folder);
  },

  async check(source: string): Promise<{ workspace: Workspace; problems: Problem[] }> {
    const { checkWorkspace } = await import('../workspace/check.ts');
    using opened = await (await import('./unpacking/open-workspace.ts')).openWorkspace(
      source,
      workshopFor('unpacking'),
    );
    return { workspace: opened.workspace, problems: checkWorkspace(opened.workspace) };
  },

  async pack(source: string, output: string): Promise<PackReport> {
    const { publish } = await import('./packing/publish.ts');
    using opened = await (await import('./unpacking/open-workspace.ts')).openWorkspace(
      source,
      workshopFor('unpacking'),
    );
    return await publish(opened, output, workshopFor('packing'), parent.fetchRepository);
  },

  async install(source: string, dataFolder: string): Promise<InstalledPackage> {
    const [{ install }, { Shelf }] = await Promise.all([import('./install.ts'), import('./shelf.ts')]);
    return install(source, new Shelf(dataFolder), workshopFor);
  },

  async prune(dataFolder: string, foldersInUse: string[]): Promise<void> {
    new (await import('./shelf.ts')).Shelf(dataFolder).prune(foldersInUse);
  },

  async checkIntegrity(folder: string): Promise<Integrity> {
    return (await import('./original.ts')).checkIntegrity(folder);
  },

  async repair(folder: string, depth: 'names' | 'contents'): Promise<Integrity> {
    return (await import('./original.ts')).repair(folder, depth);
  },

  async compareVersions(olderFolder: string, newerFolder: string): Promise<Changes> {
    return (await import('./changes/compare.ts')).compareVersions(olderFolder, newerFolder);
  },

  async readManifest(zip: string): Promise<Manifest | undefined> {
    return (await (await import('./unpacking/unpack.ts')).openArchive(zip)).manifest;
  },
};
export type PackageJobs = typeof jobs;

const parent = serveParent<PackageJobListener>(jobs);
