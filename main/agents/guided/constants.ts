import { splitLines } from '../../base/text.ts';
import { repositoryFolder, repositoryNameOf } from '../../workspace/layouts.ts';
import type { Sources } from '../sources.ts';

// The figure that a reader asks for is seldom on the line that uses it.

/** A name of several words or in capitals, given a number, numbers or a pattern. With a comma after, it is an argument. */
const CONSTANT = /\b([a-z]+[A-Z]\w*|[A-Z][A-Z\d_]{2,})\s*(?::\s*\w+\s*)?=\s*(?:(?:\w*Of\(|\[|-)?\d|Regex|\/\^)(?!.*,$)/;
/** Only these are sought in other files: any other name may have an unrelated twin there. */
const SHARED_NAME = /^[A-Z]+_[A-Z_]+$|^(?:max|min)\w*[A-Z]/;
const FILES_TRIED = 20;
const LONGEST_SETTING = 300;

export interface Line {
  path: string;
  /** Counted from 0. */
  at: number;
  text: string;
}

export function constantSetBy(line: string): string | undefined {
  return CONSTANT.exec(line)?.[1];
}

function settingsOf({ files }: Sources, name: string, path: string): Line[] {
  const code = files.text(path);
  if (!code.includes(name)) return [];
  return splitLines(code).flatMap((text, at) =>
    text.length <= LONGEST_SETTING && text.includes(name) && constantSetBy(text) === name
      ? { path, at, text: text.trim() }
      : [],
  );
}

/** Where the constants that these lines use are set, in their file or their repository. A name set twice is left out. */
export function constantsUsedBy(sources: Sources, path: string, lines: Line[]): Line[] {
  const repository = repositoryNameOf(path);
  function settings(name: string): Line[] {
    const own = settingsOf(sources, name, path);
    if (own.length > 0 || !repository || !SHARED_NAME.test(name)) return own;
    const hits = sources.index.search(name, { limit: FILES_TRIED, within: [repositoryFolder(repository)] });
    return hits.flatMap((hit) => settingsOf(sources, name, hit.path));
  }
  const names = new Set(lines.flatMap(({ text }) => text.match(/\w*[A-Z]\w*/g) ?? []));
  return [...names].map(settings).flatMap((found) => (found.length === 1 ? found : []));
}

/** A small model does not look a name up, even two lines above. So each use of a number's name becomes the number. */
export function withValues(lines: Line[]): Line[] {
  const values = new Map(lines.map(({ text }) => [constantSetBy(text), /= *(-?\d[\w.]*);?$/.exec(text)?.[1]]));
  const filled = (text: string): string => text.replace(/(?:\w+\.)*(\w+)/g, (whole, name) => values.get(name) ?? whole);
  return lines.map((line) => (constantSetBy(line.text) ? line : { ...line, text: filled(line.text) }));
}
