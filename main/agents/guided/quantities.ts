const NEEDS_A_FIGURE = /\bhow (?:many|much|long|short|big|small|large|far|old)\b|\bwhat percent|\bm(?:ax|in)imum\b/i;
const ASKS_FOR_A_SIZE = /\bhow (?:big|small|large)\b|\bwhat percent/i;
const ASKS_FOR_A_TIME = /\bhow often\b|^when\b|\bwhat time\b/i;
const TIME = /\d[ -]?(?:second|minute|hour|day|week|month|year|[ap]\.?m\b|:\d\d)/i;

export const needsAFigure = (question: string): boolean => NEEDS_A_FIGURE.test(question);
export const asksForATime = (question: string): boolean => ASKS_FOR_A_TIME.test(question);

/** Whether a note's figure is of a kind that could answer the question: no count for a time, and no time for a size. */
export function isOfKindAsked(note: string, question: string): boolean {
  if (ASKS_FOR_A_SIZE.test(question)) return !TIME.test(note);
  return needsAFigure(question) || !asksForATime(question) || TIME.test(note);
}
