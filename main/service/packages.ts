import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Crew, WorkerPool } from '../agents/pool.ts';
import { Failure } from '../base/failure.ts';
import type { Host } from '../base/host.ts';
import type { Integrity } from '../package/changes/model.ts';
import { INDEX_PATH } from '../package/layout.ts';
import { type InstalledPackage, isNewer, Shelf } from '../package/shelf.ts';
import type { SettingsStore } from '../store/settings.ts';
import type { Workspace } from '../workspace/model.ts';
import type { InstallProgress } from './contract.ts';
import { inPackageWorker } from './package-jobs.ts';
import { WorkspaceCache } from './workspace-cache.ts';

export interface OpenPackage extends InstalledPackage {
  workspace: Workspace;
  crew: Crew;
}

function notInstalled(id?: string): Failure {
  return new Failure(
    id
      ? {
          en: 'That version of the package is no longer installed.',
          ja: 'そのバージョンのパッケージは削除されています。',
        }
      : { en: 'No package is installed yet.', ja: 'パッケージがまだインストールされていません。' },
  );
}

/** Each change sends the window its whole state, so it hears of an install's progress in tenths. */
function progressStep(progress?: InstallProgress): string | undefined {
  return progress && `${progress.phase} ${progress.fetching} ${Math.floor(progress.fraction * 10)}`;
}

/** Changes the shelf, one change at a time, and opens its packages for questions. */
export class Packages {
  installing?: InstallProgress;
  readonly shelf: Shelf;
  /** By folder. */
  readonly #opened = new Map<string, Promise<OpenPackage>>();
  /** The folder of each piece of work under way. These are never pruned. */
  readonly #inUse: string[] = [];
  /** Folders that would have been closed, had they not been in use. */
  readonly #lingering = new Set<string>();
  readonly #lastRead: WorkspaceCache;
  #lastInstall: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    readonly pool: WorkerPool,
    readonly settings: SettingsStore,
    readonly onChange: () => void,
  ) {
    this.shelf = new Shelf(host.paths.data);
    this.#lastRead = new WorkspaceCache(host.paths);
  }

  /** Works with the current package, or the version with this id. The work keeps its version even if another arrives. */
  use<Result>(work: (opened: OpenPackage) => Result | Promise<Result>, id?: string): Promise<Result> {
    return this.hold(async (installed) => work(await this.#open(installed)), id);
  }

  /** The same, for work that can be done twice. If it fails and files turn out to be deleted, they are brought back. */
  async useMending<Result>(work: (opened: OpenPackage) => Promise<Result>, id?: string): Promise<Result> {
    try {
      return await this.use(work, id);
    } catch (error) {
      const found = await this.repair('names', id).catch(() => undefined);
      if (found?.missing.length) return this.use(work, id);
      throw error;
    }
  }

  /** The same, for work that needs only the files. */
  async hold<Result>(work: (installed: InstalledPackage) => Promise<Result>, id?: string): Promise<Result> {
    if (!this.shelf.current()) await this.#lastInstall;
    const installed = this.#find(id);
    const { folder } = installed;
    this.#inUse.push(folder);
    try {
      return await work(installed);
    } finally {
      this.#inUse.splice(this.#inUse.indexOf(folder), 1);
      if (!this.#inUse.includes(folder) && this.#lingering.delete(folder)) {
        void this.#inTurn(() => this.#close(folder).then(() => this.#tidy()));
      }
    }
  }

  /** Installs a package, a workspace's zip or a workspace's folder, and makes it current. */
  install(source: string, onProgress?: (progress: InstallProgress) => void): Promise<InstalledPackage> {
    return this.#inTurn(() => this.#install(source, () => true, onProgress));
  }

  /** Installs a newer build. It becomes current unless the reader is using another package by then. */
  installNewer(source: string): Promise<InstalledPackage> {
    return this.#inTurn(() => this.#install(source, isNewer));
  }

  /** Installs the package that ships with the app if there is none yet, or if it is newer than each installed build of it. */
  installBundled(): Promise<void> {
    return this.#inTurn(async () => {
      for (const folder of this.shelf.unreadable()) await this.#restore(folder, 'contents').catch(() => {});
      const { bundledPackage } = this.host.paths;
      const file = statSync(bundledPackage, { throwIfNoEntry: false });
      const signature = `${file?.size} ${file?.mtimeMs}`;
      const installed = this.shelf.list();
      const isFirst = installed.length === 0;
      if (!file || (!isFirst && this.settings.read().bundledPackage === signature)) return;
      const bundled = isFirst
        ? undefined
        : await inPackageWorker(this.host, (jobs) => jobs.readManifest(bundledPackage));
      const newest = installed.find(({ manifest }) => manifest.name === bundled?.name);
      if (isFirst || (bundled && newest && isNewer(bundled, newest.manifest)))
        await this.#install(bundledPackage, isNewer);
      this.settings.update({ bundledPackage: signature });
    });
  }

  switchTo(id: string): Promise<void> {
    return this.#inTurn(async () => {
      this.shelf.makeCurrent(this.#find(id));
      this.onChange();
      await this.#tidy();
    });
  }

  /** If it is the current version, the newest other one of the same package takes over, or else another package. */
  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const { manifest } = this.#find(id);
      const wasCurrent = id === this.shelf.current()?.id;
      this.shelf.retire(id);
      this.#lastRead.forget();
      const heir = this.shelf.list().find((other) => other.manifest.name === manifest.name) ?? this.shelf.current();
      if (wasCurrent && heir) this.shelf.makeCurrent(heir);
      this.onChange();
      await this.#tidy();
    });
  }

  /** Puts a package's files back as they were packed, and tells what was wrong. `names` is the quick way. */
  repair(depth: 'names' | 'contents', id?: string): Promise<Integrity> {
    return this.#inTurn(async () => {
      const { folder } = this.#find(id);
      // Windows replaces no file that is open.
      if (depth === 'contents') await this.#close(folder);
      const found = await this.#restore(folder, depth);
      if (found.missing.length + found.changed.length + found.foreign.length > 0) {
        this.#lastRead.forget();
        await this.#close(folder);
        this.onChange();
      }
      return found;
    });
  }

  /** Resolves once the changes begun so far are done. */
  async settled(): Promise<void> {
    await this.#lastInstall;
  }

  #find(id?: string): InstalledPackage {
    const current = this.shelf.current();
    const installed = id === undefined || id === current?.id ? current : this.shelf.find(id);
    if (!installed) throw notInstalled(id);
    return installed;
  }

  #restore(folder: string, depth: 'names' | 'contents'): Promise<Integrity> {
    return inPackageWorker(this.host, (jobs) => jobs.repair(folder, depth));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastInstall.then(work);
    this.#lastInstall = result.catch(() => {});
    return result;
  }

  async #install(
    source: string,
    replaces: typeof isNewer,
    onProgress?: (progress: InstallProgress) => void,
  ): Promise<InstalledPackage> {
    const report = (progress?: InstallProgress): void => {
      const isNews = progressStep(progress) !== progressStep(this.installing);
      this.installing = progress;
      if (progress) onProgress?.(progress);
      if (isNews) this.onChange();
    };
    report({ phase: 'unpacking', fraction: 0 });
    try {
      const before = this.shelf.current();
      const installed = await inPackageWorker(this.host, (jobs) => jobs.install(source, this.host.paths.data), report);
      this.shelf.makeCurrent(before && !replaces(installed.manifest, before.manifest) ? before : installed);
      // It is ready to ask now. Deleting an older version can take as long again.
      report(undefined);
      // Another process may be answering from the one that was current.
      await this.#tidy(before && [before.folder]);
      return installed;
    } finally {
      report(undefined);
    }
  }

  /** Closes every package but the current one, and deletes what the shelf no longer needs. */
  async #tidy(spared: string[] = []): Promise<void> {
    const current = this.shelf.current()?.folder;
    for (const folder of new Set([...this.#opened.keys(), ...this.#inUse])) {
      if (folder !== current) await this.#close(folder);
    }
    const kept = (): string[] => [...this.#inUse, ...spared];
    if (this.shelf.surplus().every((folder) => kept().includes(folder))) return;
    // What cannot be deleted now goes after the next change.
    await inPackageWorker(this.host, (jobs) => jobs.prune(this.host.paths.data, kept())).catch(() => {});
  }

  #open(installed: InstalledPackage): Promise<OpenPackage> {
    const { folder, manifest } = installed;
    const opening =
      this.#opened.get(folder) ??
      this.#readWorkspace(folder).then((read) => {
        const pages = read.pages.map((page) => ({ ...page, updated: page.updated ?? manifest.pageDates[page.path] }));
        const workspace = { ...read, pages };
        return { ...installed, workspace, crew: this.pool.crewFor(folder, workspace) };
      });
    this.#opened.set(folder, opening);
    opening.catch(() => this.#opened.delete(folder));
    return opening;
  }

  async #readWorkspace(folder: string): Promise<Workspace> {
    if (!existsSync(path.join(folder, INDEX_PATH))) await this.#restore(folder, 'names');
    return (
      this.#lastRead.get(folder) ??
      this.#lastRead.keep(folder, await inPackageWorker(this.host, (jobs) => jobs.readWorkspace(folder)))
    );
  }

  async #close(folder: string): Promise<void> {
    if (this.#inUse.includes(folder)) return void this.#lingering.add(folder);
    const opening = this.#opened.get(folder);
    this.#opened.delete(folder);
    await (await opening)?.crew.dismiss();
  }
}
