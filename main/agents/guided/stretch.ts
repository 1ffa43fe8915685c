import type { Sources } from '../sources.ts';
import type { Clue } from './clues.ts';
import { constantSetBy, constantsUsedBy, type Line } from './constants.ts';
import type { LikelyFile } from './likely-files.ts';

const LONGEST_WHOLE_FUNCTION = 12;
const LINES_AROUND = 2;

const isProse = (path: string): boolean => /\.(?:mdx?|markdown|rst|adoc|txt|docx|pdf)$/i.test(path);

export function lineOf({ path, lines, wordings }: LikelyFile, at: number): Line {
  const shows = (wordings[at] ?? []).map(({ en }) => ` // shows "${en.replace(/\s+/g, ' ')}"`).join('');
  return { path, at, text: `${lines[at] ?? ''}${shows}` };
}

/** The whole function if it is short, and else a few lines each way. A table's cells come with their headings. */
function surroundings({ index }: Sources, file: LikelyFile, at: number): Line[] {
  const { path, lines } = file;
  if (lines[at]?.startsWith('|')) {
    const heading = lines.findLastIndex((line, above) => above < at && !line.startsWith('|')) + 1;
    const cellsOf = (row: number): string[] => (lines[row] ?? '').split('|').map((cell) => cell.trim());
    const names = cellsOf(heading);
    const cells = cellsOf(at).flatMap((cell, column) => (cell ? `${names[column]}: ${cell}` : []));
    return [{ path, at, text: `${cells.join(', ')}.` }];
  }
  if (isProse(path)) return [lineOf(file, at)];
  const shortFunction = index
    .outline(path)
    .filter(({ kind, startLine, endLine }) => kind === 'function' && endLine - startLine < LONGEST_WHOLE_FUNCTION)
    .findLast(({ startLine, endLine }) => startLine <= at + 1 && at < endLine);
  const { startLine, endLine } = shortFunction ?? {
    startLine: Math.max(1, at + 1 - LINES_AROUND),
    endLine: Math.min(lines.length, at + 1 + LINES_AROUND),
  };
  return lines.slice(startLine - 1, endLine).map((_, offset) => lineOf(file, startLine - 1 + offset));
}

/** What is read for one clue. */
export interface Stretch {
  clue: Clue;
  /** The clue's line, and the constants on it. */
  core: Line[];
  lines: Line[];
}

/** A constant means little without its use, and a use little without its constants. */
export function stretchFor(sources: Sources, clue: Clue): Stretch {
  const { file, at } = clue;
  const withConstants = (lines: Line[]): Line[] => [...lines, ...constantsUsedBy(sources, file.path, lines)];
  const constant = constantSetBy(file.lines[at] ?? '');
  const use = constant ? file.lines.findIndex((line, other) => other !== at && line.includes(constant)) : at;
  const core = withConstants([lineOf(file, at)]);
  return { clue, core, lines: [...core, ...withConstants(use < 0 ? [] : surroundings(sources, file, use))] };
}
