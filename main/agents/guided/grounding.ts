import { isRequestWord, isStopWord } from '../../search/vocabulary/common-words.ts';
import { stemsIn } from '../../search/words.ts';
import { figureChecks, hasItsFigures } from './figures.ts';
import { compares, isPlatformWord } from './platforms.ts';
import { asksForATime, isOfKindAsked, needsAFigure } from './quantities.ts';
import type { Rewording } from './reword.ts';

// Given lines that do not hold the answer, a small model answers all the same, in the question's own words: asked when
// phone numbers are erased, it finds them erased by a form that only asks for one. It cannot judge that itself.

export interface Asked extends Rewording {
  /** The stems of the question that many of the likely files hold. They name the topic, not what is asked of it. */
  topic: string[];
}

export interface Ground {
  /** The repository and the file. */
  heading: string;
  text: string;
  /** The lines that matched the question, best first, as opposed to those around them. */
  core: string[];
}

const CLAIMS_NOTHING = new Set(
  stemsIn(
    'people person someone anyone customer member one page say shown both same many much long max min limit number',
  ),
);
const FEWEST_SHARED_WORDS = 2;

function wordsOf(text: string): string[] {
  const isEmpty = (stem: string): boolean =>
    CLAIMS_NOTHING.has(stem) || isPlatformWord(stem) || isStopWord(stem) || isRequestWord(stem);
  return [...new Set(stemsIn(text))].filter((stem) => !isEmpty(stem));
}

export function sharedWords(note: string, question: string): string[] {
  const said = stemsIn(note);
  return wordsOf(question).filter((stem) => said.includes(stem));
}

/** The share of a note's words, figures aside, that another wording of it still has. */
export function shareKept(note: string, reworded: string): number {
  const words = note.replace(/\d/g, '');
  return sharedWords(reworded, words).length / Math.max(1, wordsOf(words).length);
}

/** Whether a sentence has enough of a question's words to be about it. */
export function isAbout(sentence: string, question: string): boolean {
  return sharedWords(sentence, question).length >= Math.min(FEWEST_SHARED_WORDS, wordsOf(question).length / 2);
}

/** The matching line that holds one of a note's figures. */
export function lineOfFigure(note: string, { core }: Ground, { english }: Asked): string | undefined {
  const checks = figureChecks(note, english);
  return core.find((line) => checks.some((isIn) => isIn(line)));
}

/**
 * Each of a note's figures must be in the passage, and so must each word that it takes from the question.
 * Beside a figure those words must be on its own line: a file holds many limits, and the model takes any for the one asked.
 */
export function isGrounded(note: string, ground: Ground, asked: Asked): boolean {
  const { english, topic } = asked;
  // One file cannot show that two apps agree.
  if (compares(english) && compares(note)) return false;
  const line = lineOfFigure(note, ground, asked);
  const known = [...stemsIn(`${ground.heading} ${line ?? ground.text}`), ...(line ? [] : topic)];
  return hasItsFigures(note, ground.text, english) && sharedWords(note, english).every((stem) => known.includes(stem));
}

/** Whether a note gives a figure that could be the answer, from a line that matched. */
export function givesTheFigure(note: string, ground: Ground, asked: Asked): boolean {
  return lineOfFigure(note, ground, asked) !== undefined && isOfKindAsked(note, asked.english);
}

/** A note may be true, and about the topic, and still say nothing of what was asked. */
export function isToThePoint(note: string, ground: Ground, asked: Asked): boolean {
  const { english, topic } = asked;
  const words = wordsOf(english);
  const shared = sharedWords(note, english);
  if (!isAbout(note, english)) return false;
  const hasFigure = givesTheFigure(note, ground, asked);
  if (needsAFigure(english)) return hasFigure;
  if (hasFigure && (asksForATime(english) || compares(english))) return true;
  const isTopic = (stem: string): boolean => topic.includes(stem);
  return words.every(isTopic) || !shared.every(isTopic);
}
