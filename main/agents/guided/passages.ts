import { posix } from 'node:path';
import type { Localized } from '../../base/language.ts';
import type { LineRange } from '../../base/line-range.ts';
import { estimateTokens } from '../../base/tokens.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import { mergeRanges } from '../citations.ts';
import type { Sources } from '../sources.ts';
import { rankClues } from './clues.ts';
import { type Line, withValues } from './constants.ts';
import type { Ground } from './grounding.ts';
import type { Quest } from './likely-files.ts';
import { lineOf, type Stretch, stretchFor } from './stretch.ts';

/** The lines of one file that bear on a question, with the constants that they use. Its ranges are exactly those lines. */
export interface Passage extends Ground {
  path: string;
  ranges: LineRange[];
  /** What its file puts on screen. */
  wordings: Localized[];
  /** That of its best line. */
  score: number;
}

/** The reader waits for each token that a laptop reads, so these are well under what would fit. */
const MOST = { clues: 100, passages: 5, cluesEach: 3, tokensInAll: 800 };
/** A clue is followed if it scores at least this share of the best one. */
const CLOSE_ENOUGH = 0.4;

function asPassage(path: string, stretches: Stretch[]): Passage {
  const found = stretches.flatMap(({ lines }) => lines);
  const lines = [...new Map(found.map((line) => [`${line.path}:${line.at}`, line])).values()].sort(
    (a, b) => Number(a.path === path) - Number(b.path === path) || a.at - b.at,
  );
  const textOf = (some: Line[]): string => some.flatMap(({ text }) => text || []).join('\n');
  return {
    path,
    text: textOf(withValues(lines)),
    heading: `${repositoryNameOf(path) ?? 'docs'}: ${posix.basename(path)}`,
    wordings: stretches[0]?.clue.file.wordings.flat() ?? [],
    score: stretches[0]?.clue.score ?? 0,
    core: stretches.flatMap(({ core }) => core.map(({ text }) => text)),
    ranges: mergeRanges(lines.map(({ path, at }) => ({ path, startLine: at + 1, endLine: at + 1 }))),
  };
}

/** One passage for each of the best files, best first, and none longer than `tokensEach`. */
export function findPassages(
  sources: Sources,
  quest: Quest,
  tokensEach: number,
): { passages: Passage[]; topic: string[] } {
  const { clues, topic } = rankClues(sources, quest);
  const close = clues.slice(0, MOST.clues).filter(({ score }) => score >= (clues[0]?.score ?? 0) * CLOSE_ENOUGH);
  const chosen = new Map<string, Stretch[]>();
  let room = MOST.tokensInAll;
  for (const clue of close) {
    const { path } = clue.file;
    const stretches = chosen.get(path) ?? [];
    const isThere = ({ lines }: Stretch): boolean => lines.some((line) => line.path === path && line.at === clue.at);
    const holder = stretches.find(isThere);
    holder?.core.push(lineOf(clue.file, clue.at));
    const isFull = stretches.length === MOST.cluesEach || (stretches.length === 0 && chosen.size === MOST.passages);
    if (holder || isFull) continue;
    const tokensOf = (some: Stretch[]): number => estimateTokens(asPassage(path, some).text);
    const before = tokensOf(stretches);
    const stretch = stretchFor(sources, clue);
    // Among long lines, the best clue of a file goes without its surroundings.
    const grown = [stretch, ...(before === 0 ? [{ ...stretch, lines: stretch.core }] : [])]
      .map((added) => [...stretches, added])
      .find((some) => tokensOf(some) <= Math.min(tokensEach, before + room));
    if (!grown) continue;
    room -= tokensOf(grown) - before;
    chosen.set(path, grown);
  }
  return { passages: [...chosen].map(([path, stretches]) => asPassage(path, stretches)), topic };
}
