import { posix } from 'node:path';

export function extensionOf(path: string): string {
  return posix.extname(path).slice(1).toLowerCase();
}

/** The file's name without its folder or extension. */
export function baseNameOf(path: string): string {
  return posix.parse(path).name;
}

export function isWithin(path: string, within: string[] | undefined): boolean {
  return !within || within.some((start) => path.startsWith(start));
}

/** How many leading folders two paths share. */
export function closeness(path: string, other: string): number {
  const folders = other.split('/');
  const differsAt = path.split('/').findIndex((folder, at) => folder !== folders[at]);
  return differsAt < 0 ? folders.length : differsAt;
}
