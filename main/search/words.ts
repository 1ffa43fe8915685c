import { JAPANESE_LETTER } from '../base/language.ts';
import { foldEnglish } from '../workspace/wording.ts';

const TOKEN = new RegExp(String.raw`${JAPANESE_LETTER.source}+|[\w\u00C0-\u024F]+`, 'gu');
const IDENTIFIER_PART = /[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z\u00C0-\u024F]+|[A-Z]|\d+/g;
const HIRAGANA_ONLY = /^[\p{Script=Hiragana}ー]+$/u;
const INFLECTION = /(?<=\p{Script=Han})\p{Script=Hiragana}+$|(?<=\p{Script=Katakana}{3})ー$/u;
/** Anything longer is a hash or encoded data. */
const LONGEST_TOKEN = 80;
const MOST_REMEMBERED = 100_000;

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });

/** Code repeats its names endlessly, so each is worked out once. */
function remembering<Result>(work: (token: string) => Result): (token: string) => Result {
  const remembered = new Map<string, Result>();
  return (token) => {
    let result = remembered.get(token);
    if (result === undefined) {
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      // A token is a slice of its file's text, and as a key it would keep all of that in memory.
      const own = Buffer.from(token).toString();
      result = work(own);
      remembered.set(own, result);
    }
    return result;
  };
}

/** Full-width letters become ASCII, half-width kana full-width, and the look-alike radicals of PDFs kanji. */
function foldWidth(text: string): string {
  return /[\u2E80-\uFFEF]/.test(text) ? text.normalize('NFKC') : text;
}

/** Identifiers, English words and runs of Japanese, in order. */
export function tokensOf(text: string): string[] {
  return foldWidth(text).match(TOKEN) ?? [];
}

export function splitIdentifier(identifier: string): string[] {
  return identifier.match(IDENTIFIER_PART) ?? [];
}

function japaneseStems(run: string): string[] {
  // Node 20's segmenter takes quadratic time, so it is given short pieces.
  return (run.match(/.{1,200}/gu) ?? [])
    .flatMap((piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment))
    .filter((word) => word.length > 3 || !HIRAGANA_ONLY.test(word))
    .map((word) => word.replace(INFLECTION, ''));
}

function englishStems(token: string): string[] {
  if (token.length > LONGEST_TOKEN) return [];
  const words = splitIdentifier(token);
  return words[0] === token ? [foldEnglish(token.toLowerCase())] : words.flatMap(stemsOf);
}

/** The words of a token, each cut to its stem: `savedSearches` gives `save` and `search`. */
export const stemsOf = remembering((token) =>
  JAPANESE_LETTER.test(token) ? japaneseStems(token) : englishStems(token),
);

export function stemsIn(text: string): string[] {
  return tokensOf(text).flatMap(stemsOf);
}

/** One term for words that stand together. */
export function phraseTerm(stems: string[]): string {
  return stems.join('_');
}

export function pairTerms(stems: string[]): string[] {
  return stems.slice(1).map((stem, at) => `${stems[at]}_${stem}`);
}

const termsOfToken = remembering((token) => {
  const stems = stemsOf(token);
  const whole = stems.length > 2 && !JAPANESE_LETTER.test(token) ? [phraseTerm(stems)] : [];
  return [...stems, ...pairTerms(stems), ...whole].join(' ');
});

/**
 * What a text is found by: its stems, the neighbouring pairs inside each identifier, and each identifier whole.
 * They are separated by spaces, and may repeat: the index keeps only whether a row holds one.
 */
export function termsOf(text: string): string {
  return Array.from(new Set(tokensOf(text)), termsOfToken).join(' ');
}
