import type { IndexReader } from '../reader.ts';
import { FIELD_MARKS } from '../schema.ts';
import type { Query } from './query.ts';
import type { Weights } from './weights.ts';

/** How well the words of each file and each passage match, by id. Zero for a file that is out of scope. */
export interface TermScores {
  files: Float32Array;
  passages: Float32Array;
}

const TYPICAL_PASSAGE_COUNT = 8;
/** In a scope with fewer files no word can look rare, so the whole package is counted. */
const FEWEST_FOR_RARITY = 50;
/** What a term adds to its passage for naming a definition there, beyond being in it. */
const DEFINED_IN_PASSAGE = 0.3;

function add(scores: Float32Array, at: number, amount: number): void {
  scores[at] = (scores[at] ?? 0) + amount;
}

/** The passage of a file with the highest score, or its first. */
export function bestPassageOf(scores: Float32Array, firstPassage: number, passageCount: number): number {
  let best = firstPassage;
  for (let passage = firstPassage + 1; passage < firstPassage + passageCount; passage++) {
    if ((scores[passage] ?? 0) > (scores[best] ?? 0)) best = passage;
  }
  return best;
}

/** BM25 over files and passages. Rarity is judged inside the scope, so other repositories do not sway a ranking. */
export function scoreTerms(
  reader: IndexReader,
  query: Query,
  within: string[] | undefined,
  weights: Weights,
): TermScores {
  const { files, fileOfPassage } = reader.catalog;
  const scope = reader.scope(within);
  const counted = scope.size >= FEWEST_FOR_RARITY ? scope : reader.catalog.everything;
  const scores = { files: new Float32Array(files.length), passages: new Float32Array(fileOfPassage.length) };
  const counts = new Float32Array(files.length);

  const rarity = (holders: number[]): number =>
    Math.log(1 + (counted.size - holders.length + 0.5) / (holders.length + 0.5));
  /** Adds the passages to their files' `counts`, and gives the files that had none. */
  const count = (passages: readonly number[], each: number): number[] => {
    const holders: number[] = [];
    for (const passage of passages) {
      const file = fileOfPassage[passage] ?? 0;
      if (!counted.has[file]) continue;
      if (counts[file] === 0) holders.push(file);
      add(counts, file, each);
    }
    return holders;
  };
  const credit = (holders: number[], amountFor: (file: number) => number): void => {
    for (const file of holders) {
      if (scope.has[file]) add(scores.files, file, amountFor(file));
      counts[file] = 0;
    }
  };

  for (const [term, weight] of query) {
    const inBody = reader.rowsWith('passage_terms', term);
    const inShownText = weights.shownText > 0 ? reader.rowsWith('shown_terms', term) : [];
    const holders = count(inBody, 1).concat(count(inShownText, weights.shownText));
    const worth = weight * rarity(holders);
    credit(holders, (file) => {
      const length = (files[file]?.passageCount ?? 1) / TYPICAL_PASSAGE_COUNT;
      const damping = weights.saturation * (1 - weights.lengthPenalty + weights.lengthPenalty * length);
      return worth / (1 + damping / (counts[file] ?? 1));
    });
    for (const passage of inBody) add(scores.passages, passage, worth);
    for (const passage of inShownText) add(scores.passages, passage, worth * weights.shownText);

    const defining = inBody.length > 0 ? reader.rowsWith('passage_terms', FIELD_MARKS.definition + term) : [];
    for (const passage of defining) add(scores.passages, passage, worth * DEFINED_IN_PASSAGE);
    for (const field of ['definition', 'fileName', 'folder'] as const) {
      const named = count(
        field === 'definition' ? defining : reader.rowsWith('passage_terms', FIELD_MARKS[field] + term),
        1,
      );
      const bonus = weight * weights[field] * rarity(named);
      credit(named, () => bonus);
    }
  }
  return scores;
}
