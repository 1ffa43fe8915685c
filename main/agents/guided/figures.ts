import type { Source } from './statements.ts';

// A small model makes up a plausible number when its sources have none, and numbers its sentences 1, 2, 3 whatever
// they stand on. A reader would see either beside a checked citation, so code looks for each figure in the sources.

/** Not the digits of a name, such as `AES256`. */
const FIGURE = /(?<![A-Za-z\d.])\d+(?:[,_]\d{3})*(?:\.\d+)?/g;
/** Code keeps as a fraction, in seconds, in milliseconds or in full what a sentence gives in %, minutes, seconds, 万 or millions. */
const SCALES = [1, 0.01, 60, 1e3, 1e4, 1e6, 1e8];
const HOURS_TO_AFTERNOON = 12;

function figuresIn(text: string): number[] {
  return (text.normalize('NFKC').match(FIGURE) ?? []).map((figure) => Number(figure.replace(/[,_]/g, '')));
}

function isIn(text: string, figure: number): boolean {
  const readings = [...SCALES.map((scale) => Number((figure * scale).toPrecision(12))), figure + HOURS_TO_AFTERNOON];
  // In a table, a comma parts two numbers.
  return figuresIn(`${text} ${text.replaceAll(',', ' ')}`).some((found) => readings.includes(found));
}

/** Drops each statement with a figure that is in no source and not in the question. The rest cite where their figures are. */
export function withFiguresBorneOut(statements: Source[], sources: Source[], question: string): Source[] {
  const asked = figuresIn(question);
  return statements.flatMap(({ text, ranges }) => {
    const figures = figuresIn(text).filter((figure) => figure !== 0 && !asked.includes(figure));
    const named = sources.filter((source) => source.ranges.every((range) => ranges.includes(range)));
    const holders = figures.map((figure) => [...named, ...sources].find((source) => isIn(source.text, figure)));
    if (holders.includes(undefined)) return [];
    const isRightlyCited = holders.every((holder) => named.includes(holder as Source));
    return { text, ranges: isRightlyCited ? ranges : holders.flatMap((holder) => holder?.ranges ?? []) };
  });
}
