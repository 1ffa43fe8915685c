export type Language = 'en' | 'ja';

/** A sentence for the reader. Both languages stand side by side, so neither can be forgotten. */
export type Localized = Record<Language, string>;

export const JAPANESE_LETTER = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}ー]/u;

const QUOTED = /「[^」]*」|"[^"]*"|“[^”]*”|`[^`]*`/g;
const JAPANESE_ENDING = /(?:[はかのてたすいる]|です|ます)[？?。！!]|(?:ですか|ますか|ください|教えて|とは)\s*$/m;
const ENGLISH_GRAMMAR = /\b(?:what|why|how|where|when|which|who|is|are|does|do|can|the|explain|tell)\b/i;

/** The language a question is asked in. It may quote a label, or name a term, in the other one. */
export function languageOf(question: string): Language {
  const unquoted = question.replace(QUOTED, ' ');
  const own = /\p{L}/u.test(unquoted) ? unquoted : question;
  if (!JAPANESE_LETTER.test(own)) return 'en';
  const firstLine = own.trim().split('\n', 1)[0] ?? '';
  return JAPANESE_ENDING.test(own) || !ENGLISH_GRAMMAR.test(firstLine) ? 'ja' : 'en';
}
