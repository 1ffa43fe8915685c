import { posix } from 'node:path';
import type { LineRange } from '../../base/line-range.ts';
import { shorten, splitLines } from '../../base/text.ts';
import { estimateTokens } from '../../base/tokens.ts';
import type { Source } from './statements.ts';

export interface Passage extends Omit<LineRange, 'endLine'> {
  lines: string[];
}

const MAX_LINE_LENGTH = 300;
const SHARE_BELOW = 0.7;
const IMPORT = /^(?:import|package|using|from|#include|#import)\s/;

/** A place, widened to at least `leastLines`: the figure that a reader asks for is often a constant just outside it. */
export function passageOf(fileText: string, place: LineRange, leastLines: number): Passage {
  const all = splitLines(fileText);
  const spare = Math.max(0, leastLines - (place.endLine - place.startLine + 1));
  const endLine = Math.min(all.length, place.endLine + Math.ceil(spare * SHARE_BELOW));
  const afterImports = all.findLastIndex((line, at) => at < place.startLine - 1 && IMPORT.test(line)) + 2;
  const startLine = Math.min(place.startLine, Math.max(afterImports, endLine - leastLines + 1));
  const lines = all.slice(startLine - 1, endLine).map((line) => shorten(line.trim(), MAX_LINE_LENGTH));
  return { path: place.path, startLine, lines };
}

/** The passages in order, up to the line at which the room runs out. Each range is exactly what its text holds. */
export function passagesWithin(passages: Passage[], tokens: number): Source[] {
  let room = tokens;
  return passages.flatMap(({ path, startLine, lines }) => {
    const heading = posix.basename(path);
    room -= estimateTokens(heading);
    const fitting = lines.filter((line) => {
      room -= estimateTokens(line) + 1;
      return room >= 0;
    });
    if (fitting.length === 0) return [];
    const range = { path, startLine, endLine: startLine + fitting.length - 1 };
    return { text: [heading, ...fitting.filter(Boolean)].join('\n'), ranges: [range] };
  });
}

export function notesWithin(notes: Source[], tokens: number): Source[] {
  let room = tokens;
  return notes.filter(({ text }) => {
    room -= estimateTokens(text);
    return room >= 0;
  });
}
