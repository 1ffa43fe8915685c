import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { hashOf } from '../base/hash.ts';
import { patiently } from '../base/patiently.ts';
import { MANIFEST_PATH, ORIGINAL_PATH } from './layout.ts';
import { type Manifest, manifestSchema } from './manifest.ts';
import { scratchFolder } from './scratch.ts';

export interface InstalledPackage {
  /** The same for every install of one build. */
  id: string;
  folder: string;
  manifest: Manifest;
}

type Build = Pick<Manifest, 'name' | 'version' | 'builtAt'>;

const VERSIONS_KEPT = 3;
const RETIRED_MARK = '.jubako/retired';

/** Builds are ordered by their time. A version is only a label. */
export function isNewer(build: Build, than: Build): boolean {
  return build.name === than.name && Date.parse(build.builtAt) > Date.parse(than.builtAt);
}

export function packageId({ name, version, builtAt }: Build): string {
  return hashOf([name, version, builtAt]).slice(0, 12);
}

/**
 * The installed packages. Each is a folder that arrives and leaves by one rename, and one small file names
 * the current one, so a kill at any moment leaves every package whole or absent.
 */
export class Shelf {
  readonly folder: string;
  readonly #pointer: string;

  constructor(dataFolder: string) {
    this.folder = path.join(dataFolder, 'packages');
    this.#pointer = path.join(this.folder, '.current');
  }

  /** Newest build first. */
  list(): InstalledPackage[] {
    return this.#names()
      .flatMap((name) => this.#read(name) ?? [])
      .sort((a, b) => Date.parse(b.manifest.builtAt) - Date.parse(a.manifest.builtAt));
  }

  current(): InstalledPackage | undefined {
    return (existsSync(this.#pointer) && this.#read(readFileSync(this.#pointer, 'utf8'))) || this.list()[0];
  }

  find(id: string): InstalledPackage | undefined {
    return this.list().find((installed) => installed.id === id);
  }

  /** Moves an unpacked package onto the shelf. It has to be on the same disk. */
  add(unpacked: string, manifest: Manifest): InstalledPackage {
    mkdirSync(this.folder, { recursive: true });
    const id = packageId(manifest);
    const folder = path.join(this.folder, `${id}-${randomUUID().slice(0, 4)}`);
    rmSync(path.join(unpacked, RETIRED_MARK), { force: true });
    patiently(() => renameSync(unpacked, folder));
    return { id, folder, manifest };
  }

  makeCurrent(installed: InstalledPackage): void {
    patiently(() => writeFileAtomic.sync(this.#pointer, path.basename(installed.folder)));
  }

  /** Takes a version off the list at once. Its files stay for any work under way, until the next `prune`. */
  retire(id: string): void {
    for (const { folder } of this.list().filter((installed) => installed.id === id)) {
      writeFileSync(path.join(folder, RETIRED_MARK), '');
    }
  }

  /** The folders of packages that cannot be listed, because their manifest is gone or spoiled. */
  unreadable(): string[] {
    return this.#names()
      .filter((name) => !this.#isRetired(name) && !this.#read(name))
      .map((name) => path.join(this.folder, name))
      .filter((folder) => existsSync(path.join(folder, ORIGINAL_PATH)));
  }

  /** The folders of retired versions, of second copies of a build, and of all but each package's last three versions. */
  surplus(): string[] {
    const current = this.current();
    const all = this.list();
    const surplus = all.filter(({ id, folder, manifest }) => {
      const versions = new Set(all.filter((other) => other.manifest.name === manifest.name).map((other) => other.id));
      if (id === current?.id) return folder !== current.folder;
      return [...versions].indexOf(id) >= VERSIONS_KEPT || all.find((copy) => copy.id === id)?.folder !== folder;
    });
    const retired = this.#names().filter((name) => this.#isRetired(name));
    return [...surplus.map(({ folder }) => folder), ...retired.map((name) => path.join(this.folder, name))];
  }

  prune(foldersInUse: string[]): void {
    for (const folder of this.surplus().filter((each) => !foldersInUse.includes(each))) {
      using bin = scratchFolder(this.folder);
      patiently(() => renameSync(folder, path.join(bin.path, 'package')));
    }
  }

  #names(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder).filter((name) => !name.startsWith('.')) : [];
  }

  #isRetired(name: string): boolean {
    return existsSync(path.join(this.folder, name, RETIRED_MARK));
  }

  #read(name: string): InstalledPackage | undefined {
    if (this.#isRetired(name)) return undefined;
    const folder = path.join(this.folder, name);
    try {
      const manifest = manifestSchema.parse(JSON.parse(readFileSync(path.join(folder, MANIFEST_PATH), 'utf8')));
      return { id: packageId(manifest), folder, manifest };
    } catch {
      // Removed by another process, or put here by something else: either way, not a package.
      return undefined;
    }
  }
}
