import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { explain } from '../base/failure.ts';
import { decodeText } from '../base/text.ts';
import { entriesOf, kindAt, realPathWithin } from './disk.ts';
import { isAtOrUnder, PLACES, type Role, SETTINGS_PATH } from './layouts.ts';
import type { Part, Problem } from './model.ts';
import { isPersonalFile } from './personal-files.ts';

/** These configure somebody's tools, and often hold their keys. */
const TOOL_SETTINGS = /(?:^|\/)(?:\.?mcp\.json|\.env(?:\.(?!example$|sample$)[^/]+)?|\.npmrc|\.netrc)$/i;
const TOOL_FOLDERS = /(?:^|\/)(?:\.git|\.jubako|\.kiro\/settings|\.claude\/settings\.json)(?:\/|$)/i;

function isPrivate(path: string): boolean {
  return isPersonalFile(path) || TOOL_SETTINGS.test(path) || TOOL_FOLDERS.test(path);
}

/** Thrown for a file that is beyond repair. The other files still load. */
export class Unreadable extends Error {
  readonly line: number;

  constructor(message: string, line = 1) {
    super(message);
    this.line = line;
  }
}

export function readText(source: string): string {
  return decodeText(readFileSync(source));
}

/** `package.yaml`, unless this workspace spells it `package.yml`. */
export function settingsPathIn(root: string): string {
  return [SETTINGS_PATH, 'context/package.yml'].find((path) => kindAt(join(root, path))) ?? SETTINGS_PATH;
}

/** The workspace's own files, and the problems met while reading them. */
export class WorkspaceFiles {
  readonly problems: Problem[] = [];
  readonly settingsPath: string;
  readonly #root: string;
  readonly #sources = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
    this.settingsPath = settingsPathIn(root);
  }

  get parts(): Part[] {
    return [...this.#sources].map(([path, source]) => ({ path, source })).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Makes a file, or all that a folder holds, part of the workspace. */
  include(path: string, isLeftOut: (path: string) => boolean = () => false): void {
    const source = join(this.#root, path);
    if (kindAt(source)) this.attempt(path, () => this.#add(path, source, [], isLeftOut));
  }

  /** Includes the file that another refers to, trying each folder that the reference may start from. */
  includeReferenced(reference: string, folders: string[]): string | undefined {
    for (const folder of folders) {
      const path = posix.join('.', folder, reference.replaceAll('\\', '/')).normalize();
      if (path.startsWith('../') || isAtOrUnder(path, 'repos')) continue;
      if (!this.#sources.has(path) && kindAt(join(this.#root, path)) === 'file') this.include(path);
      if (this.#sources.has(path)) return path;
    }
    return undefined;
  }

  /** Includes a file of another tool's settings, if `read` finds something in it. `pack` takes out its credentials. */
  includeToolSettings<T>(path: string, read: (text: string) => T | undefined): T | undefined {
    const source = join(this.#root, path);
    const target = kindAt(source) === 'file' ? realPathWithin(this.#root, source) : undefined;
    const found = target && !isPersonalFile(target) ? read(readText(source)) : undefined;
    if (found) this.#sources.set(path, source);
    return found;
  }

  pathsOf(role: Role): string[] {
    const paths = this.parts.map((part) => part.path);
    return PLACES[role].flatMap((place) => paths.filter((path) => isAtOrUnder(path, place)));
  }

  text(path: string): string {
    const text = readText(this.#sources.get(path) ?? join(this.#root, path));
    if (text.includes('\0')) throw new Unreadable('This is not a text file. Save it as UTF-8 text.');
    return text;
  }

  /** Runs `read`. If the file turns out to be unreadable, that is reported and there is no result. */
  attempt<T>(path: string, read: () => T, severity: Problem['severity'] = 'error'): T | undefined {
    try {
      return read();
    } catch (error) {
      const [message, line] = error instanceof Unreadable ? [error.message, error.line] : [explain(error).en, 1];
      this.problems.push({ severity, file: path, line, message });
      return undefined;
    }
  }

  readEach<T>(paths: string[], read: (path: string) => T | undefined, severity?: Problem['severity']): T[] {
    return paths.map((path) => this.attempt(path, () => read(path), severity)).filter((each) => each !== undefined);
  }

  warn(file: string, line: number | undefined, message: string): void {
    this.problems.push({ severity: 'warning', file, line, message });
  }

  error(file: string, line: number | undefined, message: string): void {
    this.problems.push({ severity: 'error', file, line, message });
  }

  #add(path: string, source: string, ancestors: string[], isLeftOut: (path: string) => boolean): void {
    const target = realPathWithin(this.#root, source);
    if (target === undefined) {
      const fault = kindAt(source) ? 'leads outside the workspace' : 'leads nowhere';
      this.warn(path, undefined, `This link ${fault}, so it is left out. Put a copy of its target here.`);
      return;
    }
    // A link to the workspace itself, or to a folder above the link, would pull in everything without end.
    const isLoop = target === '' || ancestors.some((ancestor) => isAtOrUnder(ancestor, target));
    if (isLoop || isPrivate(path) || isPrivate(target)) return;
    if (kindAt(source) === 'file') this.#sources.set(path, source);

    for (const entry of entriesOf(source)) {
      const inner = `${path}/${entry.name}`;
      if (isLeftOut(inner)) continue;
      if (entry.isLink || entry.kind === 'folder') this.#add(inner, entry.source, [...ancestors, target], isLeftOut);
      else if (entry.kind && !isPrivate(inner) && !isPrivate(`${target}/${entry.name}`))
        this.#sources.set(inner, entry.source);
    }
  }
}
