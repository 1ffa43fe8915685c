import { fitTokens } from '../../base/tokens.ts';
import type { Model } from '../../models/model.ts';
import type { Turn } from '../../store/records.ts';
import type { Term } from '../../workspace/model.ts';
import type { Inquiry } from '../inquiry.ts';
import { consult, type Job } from './consult.ts';

/** A question in the words that code uses. */
export interface Rewording {
  /** In English, and whole without the conversation. */
  english: string;
  /** What the code that decides the answer may be called. */
  names: string[];
}

const EARLIER_TOKENS = 150;
/** A longer question, such as one with a log pasted in, would be read again with every passage. */
const LONGEST_KEPT = 300;

const REWORDING: Job = {
  tier: 'fast',
  system:
    "You help to search an app's source code. Write the question in English, so that it is clear by itself. Then guess four names of constants or functions that would decide the answer.",
  examples: [
    [
      'Words: 注文 = Order\nQuestion: 注文は何時間以内ならキャンセルできますか？',
      'English: Within how many hours can an order be cancelled?\nNames: CANCEL_WINDOW_HOURS, canCancelOrder, refundDeadline, isRevocable',
    ],
    [
      'Earlier question: How big can a profile photo be?\nQuestion: And a video?',
      'English: How big can a profile video be?\nNames: MAX_VIDEO_BYTES, videoSizeLimit, canUpload, isTooLarge',
    ],
    [
      'Earlier question: Who can delete a comment?\nQuestion: Can a coupon be used twice?',
      'English: Can a coupon be used twice?\nNames: MAX_REDEMPTIONS, isCouponUsed, redeemCoupon, singleUse',
    ],
  ],
  maxTokens: 150,
};

/** Where the question needs no rewording, the model can only copy it. */
function grammarFor(kept?: string): string {
  return [
    `root ::= "English: " ${kept ? JSON.stringify(kept) : `[^\\n]{5,${LONGEST_KEPT}}`} "\\nNames: " name (", " name){3}`,
    'name ::= [A-Za-z_]{3,40}',
  ].join('\n');
}

/** The glossary's names for what a Japanese question mentions, since a team has its own translations. */
function wordList(terms: Term[]): string[] {
  return terms.length > 0 ? [`Words: ${terms.map(({ name }) => `${name.ja} = ${name.en}`).join(', ')}`] : [];
}

export async function reword(inquiry: Inquiry, model: Model, terms: Term[] = [], previous?: Turn): Promise<Rewording> {
  const { question, language, signal, emit } = inquiry;
  const isKept = language === 'en' && !previous && question.length <= LONGEST_KEPT && /^[ -~]+$/.test(question);
  const request = [
    ...(language === 'ja' ? wordList(terms) : []),
    ...(previous ? [`Earlier question: ${fitTokens(previous.question, EARLIER_TOKENS)}`] : []),
    `Question: ${question}`,
  ].join('\n');
  const grammar = grammarFor(isKept ? question : undefined);
  const text = await consult(model, REWORDING, { request, grammar, signal, emit });
  const english = (!isKept && /^English: (.+)/m.exec(text)?.[1]) || question;
  return {
    english,
    names: /^Names: (.+)/m.exec(text)?.[1]?.match(/\w+/g) ?? [],
  };
}
