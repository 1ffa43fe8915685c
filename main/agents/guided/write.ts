import { JAPANESE_LETTER, type Language, type Localized } from '../../base/language.ts';
import type { Model } from '../../models/model.ts';
import type { Steering } from '../../workspace/model.ts';
import type { Inquiry } from '../inquiry.ts';
import { steeringSections } from '../prompt-parts.ts';
import { consult, type Job } from './consult.ts';
import { hasItsFigures } from './figures.ts';
import { sharedWords, shareKept } from './grounding.ts';
import { reword } from './reword.ts';

// One note to a request, and no question. Given more, a small model says of Android what it read of iOS.

const RULES =
  'You tell someone who does not read code what a note about their product says, in one plain sentence. Keep its numbers, conditions and quoted words. Add nothing that it does not say. Write no citation.';

const REQUESTS: Record<Language, (note: string, nouns: string[]) => string> = {
  en: (note) => `Note: ${note}\nIn plain English:`,
  ja: (note, nouns) => `用語: ${nouns.join('、')}\nNote: ${note}\n日本語で:`,
};

const EXAMPLES: { note: string; nouns: string[]; sentence: Localized }[] = [
  {
    note: 'The deliveryFee function returns 550, or 0 if the total is 4,000 yen or more.',
    nouns: ['送料', '会員'],
    sentence: {
      en: 'Delivery costs 550 yen, and is free for a total of 4,000 yen or more.',
      ja: '送料は550円で、合計が4,000円以上なら無料です。',
    },
  },
  {
    note: 'A clip longer than 3 minutes is not uploaded.',
    nouns: ['動画', '削除'],
    sentence: { en: 'A clip longer than 3 minutes is not uploaded.', ja: '3分を超える動画はアップロードされません。' },
  },
];

/** A full stop ends the reply, unless it is inside a number or a quotation. Small models would otherwise run on. */
const GRAMMAR = String.raw`root ::= (letter | quotation){6,300} [.。]
letter ::= [^\n.。"「] | "." [0-9]
quotation ::= "\"" [^\n"]+ "\"" | "「" [^\n」]+ "」"`;

/** Those of a Japanese question, so that the answer comes back in the reader's own words. */
const NOUN = /(?:(?!何)[\p{Script=Han}\p{Script=Katakana}ー]){2,}/gu;
const MOST_NOUNS = 8;
const LEAST_SHARE_KEPT = 1 / 3;

/** A note as a sentence in the reader's language. One that strays from it gives way to the note, or in Japanese to nothing. */
export async function write(
  inquiry: Inquiry,
  model: Model,
  note: string,
  { english, steering }: { english: string; steering: Steering[] },
): Promise<string | undefined> {
  const { question, language, signal, emit } = inquiry;
  const requestFor = REQUESTS[language];
  const job: Job = {
    tier: 'capable',
    // The team's rules come first, so that ours on the reply's form have the last word.
    system: [...steeringSections(steering), RULES].join('\n\n'),
    examples: EXAMPLES.map(({ note, nouns, sentence }) => [requestFor(note, nouns), sentence[language]]),
    maxTokens: 160,
  };
  const request = requestFor(note, [...new Set(question.match(NOUN))].slice(0, MOST_NOUNS));
  const sentence = await consult(model, job, { request, grammar: GRAMMAR, signal, emit });
  const isFaithful = sentence !== '' && hasItsFigures(sentence, note) && hasItsFigures(note, sentence);
  if (language === 'en') {
    const keepsItsWords = sharedWords(sentence, english).length >= sharedWords(note, english).length;
    return isFaithful && keepsItsWords ? sentence : note;
  }
  if (!isFaithful || !JAPANESE_LETTER.test(sentence)) return undefined;
  // Small models read Japanese better than they write it, so the sentence is put back into English and compared.
  const back = await reword({ ...inquiry, question: sentence }, model);
  return shareKept(note, back.english) >= LEAST_SHARE_KEPT ? sentence : undefined;
}
