import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import isBinaryPath from 'is-binary-path';
import { LRUCache } from 'lru-cache';
import { Failure } from '../base/failure.ts';
import { decodeText } from '../base/text.ts';
import { isDocument } from '../search/document-kinds.ts';
import { TEXT_FOLDER } from './layout.ts';

const CACHED_TEXTS = 200;

/** A path as a package spells it, or undefined if it leads outside the package's own files. */
export function normalizePath(written: string): string | undefined {
  const normal = path.posix.normalize(written.normalize('NFC').replaceAll('\\', '/').replace(/^\/+/, ''));
  return /^(?:\.\.|\.jubako)(?:\/|$)|[:\0]/i.test(normal) ? undefined : normal.replace(/\/$/, '');
}

/** The files of an installed package. It holds no links, so a path that stays inside on paper stays inside. */
export class PackageFiles {
  readonly #texts = new LRUCache<string, string>({ max: CACHED_TEXTS });

  constructor(readonly root: string) {}

  get hasTextCopies(): boolean {
    return existsSync(path.join(this.root, TEXT_FOLDER));
  }

  kindOf(written: string): 'file' | 'folder' | undefined {
    const name = normalizePath(written);
    if (name === undefined) return undefined;
    try {
      return statSync(this.#location(name)).isFile() ? 'file' : 'folder';
    } catch {
      return undefined;
    }
  }

  /** The lines that agents read, citations count and the window shows. For a spreadsheet or PDF, its extracted text. */
  text(written: string): string {
    const cached = this.#texts.get(written);
    if (cached !== undefined) return cached;
    const name = normalizePath(written);
    if (name === undefined || this.kindOf(name) !== 'file') {
      throw new Failure({ en: `${written} is not in this package.`, ja: `${written} はこのパッケージにありません。` });
    }
    const text = isBinaryPath(name) && !isDocument(name) ? '\0' : decodeText(readFileSync(this.#location(name)));
    if (text.includes('\0')) {
      throw new Failure({ en: `${name} is not a text file.`, ja: `${name} はテキストファイルではありません。` });
    }
    this.#texts.set(written, text);
    return text;
  }

  #location(name: string): string {
    return path.join(this.root, isDocument(name) ? TEXT_FOLDER : '', name);
  }
}
