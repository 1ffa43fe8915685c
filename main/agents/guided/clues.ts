import { posix } from 'node:path';
import { isRequestWord, isStopWord } from '../../search/vocabulary/common-words.ts';
import { stemsIn, termsOf } from '../../search/words.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Sources } from '../sources.ts';
import { constantSetBy } from './constants.ts';
import { type LikelyFile, likelyFiles, type Quest } from './likely-files.ts';

// Search ranks files, and the rule is often on one line of the third or the fifth. A laptop reads a few dozen lines in
// the time that a reader will wait, so the lines of all the likely files are ranked against each other.

/** A line that may answer the question. */
export interface Clue {
  file: LikelyFile;
  at: number;
  score: number;
}

/** Beside an English word of the question on the line itself. */
const WEIGHT = { japanese: 0.3, guessedName: 0.6, requestWord: 0.3, pair: 0.5, wording: 0.5, nearby: 0.5 };
/** Rules are made of these. */
const BOOST = { constant: 2, figure: 1.6, condition: 1.5 };
/** Under 1, so that a good line in a middling file can beat a middling line in the best. */
const STANDING_POWER = 0.7;
const TOPIC_SHARE_OF_FILES = 1 / 3;
const PENALTY_PER_WORD = 0.02;
/** A word on this share of the lines tells next to nothing. */
const COMMON_SHARE_OF_LINES = 0.25;
const NEARBY_LINES = 2;

const FIGURE = /(?<![\w.])(?:[2-9]|\d[\d_.]+)/;
const CONDITION = /\b(?:if|guard|when|where|filter|enabled|disabled)\b|[<>!=]=/i;

function soughtTerms({ question, english, names }: Quest): Map<string, number> {
  const guessed = termsOf(names.join(' ')).split(' ');
  const weighted = [
    ...guessed.map((term) => [term, WEIGHT.guessedName * (term.includes('_') ? WEIGHT.pair : 1)] as const),
    ...stemsIn(`${question} ${english}`).map((term) => [term, /\w/.test(term) ? 1 : WEIGHT.japanese] as const),
  ];
  return new Map(
    weighted
      .filter(([term]) => term && !isStopWord(term))
      .map(([term, weight]) => [term, isRequestWord(term) ? weight * WEIGHT.requestWord : weight]),
  );
}

function ruleLikeness(line: string): number {
  const boost = FIGURE.test(line) ? BOOST.figure : CONDITION.test(line) ? BOOST.condition : 1;
  return (boost * (constantSetBy(line) ? BOOST.constant : 1)) / (1 + PENALTY_PER_WORD * stemsIn(line).length);
}

/** Best first. A word counts for less the more of these lines hold it, so the topic itself decides little. */
export function rankClues(sources: Sources, quest: Quest): { clues: Clue[]; topic: string[] } {
  const sought = soughtTerms(quest);
  const soughtIn = (text: string): string[] =>
    [...new Set(termsOf(text).split(' '))].filter((term) => sought.has(term));
  const matched = likelyFiles(sources, quest).map((file) => {
    const byLine = file.lines.map((line, at) =>
      soughtIn(`${line} ${file.wordings[at]?.flatMap(Object.values).join(' ')}`),
    );
    return { file, byLine };
  });
  const allLines = matched.flatMap(({ byLine }) => byLine);
  const holders = new Map<string, number>();
  for (const term of allLines.flat()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const worth = (term: string): number =>
    (sought.get(term) ?? 0) * Math.log(1 + (allLines.length * COMMON_SHARE_OF_LINES) / (holders.get(term) ?? 1));

  const clues = matched
    .flatMap(({ file, byLine }) => {
      const inName = soughtIn(`${repositoryNameOf(file.path) ?? ''} ${posix.basename(file.path)}`);
      return byLine.flatMap((own, at): Clue[] => {
        const line = file.lines[at];
        if (!line || own.length === 0) return [];
        const inCode = soughtIn(line);
        const around = byLine.slice(Math.max(0, at - NEARBY_LINES), at + NEARBY_LINES + 1).flat();
        const shareOf = (term: string): number =>
          inCode.includes(term) ? 1 : own.includes(term) ? WEIGHT.wording : WEIGHT.nearby;
        const words = [...new Set([...around, ...inName])].reduce((sum, term) => sum + worth(term) * shareOf(term), 0);
        return [{ file, at, score: words * ruleLikeness(line) * file.standing ** STANDING_POWER }];
      });
    })
    .sort((a, b) => b.score - a.score);
  const filesWith = (term: string): number =>
    matched.filter(({ byLine }) => byLine.some((terms) => terms.includes(term))).length;
  const topic = stemsIn(quest.english).filter(
    (stem) => filesWith(stem) > Math.max(1, matched.length * TOPIC_SHARE_OF_FILES),
  );
  return { clues, topic };
}
