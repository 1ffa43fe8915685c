import { stemsIn } from '../../search/words.ts';

const PLATFORMS = [/(?<![a-z])(?:ios|iphone|ipad)(?![a-z])/i, /android/i];
const PLATFORM_WORDS = new Set(stemsIn('ios iOS iphone iPhone ipad iPad Android'));
const COMPARISON = /\b(?:both|same|differ\w*)\b/i;

const platformsIn = (text: string): RegExp[] => PLATFORMS.filter((platform) => platform.test(text));

export const isPlatformWord = (stem: string): boolean => PLATFORM_WORDS.has(stem);

export const compares = (text: string): boolean => COMPARISON.test(text) || platformsIn(text).length > 1;

/** Whether a question is about one platform alone, and a repository is named for the other. */
export function isForAnotherPlatform(repository: string, question: string): boolean {
  const [asked] = platformsIn(question);
  return asked !== undefined && !compares(question) && platformsIn(repository).length > 0 && !asked.test(repository);
}
