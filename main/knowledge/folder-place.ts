import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { explain, Failure } from '../base/failure.ts';
import { decodeText } from '../base/text.ts';
import type { SavedPlace } from '../store/saved-records.ts';
import { Unreadable } from '../workspace/files.ts';
import { isMarkdownDefinition } from '../workspace/layouts.ts';
import type { Entry } from './entry.ts';
import { type Contents, type Kept, type Place, problemWith } from './place.ts';
import { isSameQuestion } from './questions.ts';

const MAX_BYTES = 2_000_000;
const MAX_DEPTH = 3;
const FILES_AT_ONCE = 64;

/** Links are not followed, and hidden files and editors' lock files are left alone. */
async function markdownFiles(folder: string, depth = 1): Promise<string[]> {
  const children = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !/^[.~]/.test(name));
  const found = children.map((child) => {
    const file = path.join(folder, child.name);
    if (child.isDirectory()) return depth < MAX_DEPTH ? markdownFiles(file, depth + 1).catch(() => []) : [];
    return child.isFile() && isMarkdownDefinition(child.name) ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A folder of Markdown files: the reader's own, a package's, or one that a team shares. */
export class FolderPlace implements Place {
  /** A file is parsed again only when its size or time changes. */
  readonly #parsed = new Map<string, { signature: string; entry: Kept }>();

  constructor(
    readonly kind: SavedPlace,
    readonly address: string,
  ) {}

  async read(): Promise<Contents> {
    const contents: Contents = { entries: [], problems: [] };
    const files = await markdownFiles(this.address).catch((error) => {
      if (error.code === 'ENOENT' && this.kind !== 'folder') return [];
      throw error;
    });
    const add = async (file: string): Promise<void> => {
      try {
        contents.entries.push(await this.#entryIn(file));
      } catch (error) {
        const cause = error instanceof Unreadable ? { en: error.message, ja: error.message } : explain(error);
        contents.problems.push(problemWith(path.basename(file), cause));
      }
    };
    for (let at = 0; at < files.length; at += FILES_AT_ONCE)
      await Promise.all(files.slice(at, at + FILES_AT_ONCE).map(add));
    contents.entries.sort((a, b) => (a.location < b.location ? -1 : 1));
    return contents;
  }

  async write(entry: Entry, mayWrite: (replaced?: Kept) => Promise<boolean>): Promise<Kept | undefined> {
    const replaced = (await this.read()).entries.find(
      (each) => isSameQuestion(each, entry) && (each.package ?? entry.package) === entry.package,
    );
    if (!(await mayWrite(replaced))) return undefined;
    // A shared folder that is not mounted must not be made anew on this disk.
    if (this.kind === 'own') await mkdir(this.address, { recursive: true });
    const { fileNameOf, formatEntry } = await import('./entry-file.ts');
    const location = replaced?.location ?? (await this.#freeLocation(fileNameOf(entry)));
    await writeFileAtomic(location, formatEntry(entry));
    return this.#entryIn(location);
  }

  remove({ location }: Kept): Promise<void> {
    return rm(location, { force: true });
  }

  /** Someone may have given the file of that name another question since. */
  async #freeLocation(name: string): Promise<string> {
    const location = path.join(this.address, name);
    const isTaken = await stat(location).then(Boolean, () => false);
    return isTaken ? this.#freeLocation(name.replace(/\.md$/, '-2.md')) : location;
  }

  async #entryIn(location: string): Promise<Kept> {
    const { size, mtimeMs, ino } = await stat(location);
    const signature = `${size} ${mtimeMs} ${ino}`;
    const known = this.#parsed.get(location);
    if (known?.signature === signature) return known.entry;
    if (size > MAX_BYTES) throw new Failure({ en: 'It is over 2 MB.', ja: '2 MB を超えています。' });
    // Its parsers are a third of all the code that a launch would otherwise load.
    const { parseEntry } = await import('./entry-file.ts');
    const parsed = parseEntry(path.parse(location).name.normalize(), decodeText(await readFile(location)));
    if (!parsed.text) throw new Failure({ en: 'It holds no answer.', ja: '回答が書かれていません。' });
    const entry = { ...parsed, place: this.kind, location };
    this.#parsed.set(location, { signature, entry });
    return entry;
  }
}
