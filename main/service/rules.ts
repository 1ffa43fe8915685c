// The rules that the window applies just as the service does. It loads them at launch, so none may bring in zod.

export { mentionInCode, mentionsInProse } from '../agents/mentions.ts';
export { languageOf } from '../base/language.ts';
export { wordingIn } from '../search/wording-in.ts';
export { ATTACHABLE, judgeAttachment, MAX_ATTACHMENTS } from './attachments/limits.ts';
export { isWorthSaving, whyUnsavable } from './knowledge/eligibility.ts';

export const MAX_QUESTION_LENGTH = 400_000;
export const MAX_SAVED_QUESTION_LENGTH = 2000;
