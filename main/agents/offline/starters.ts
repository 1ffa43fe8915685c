import type { Language } from '../../base/language.ts';
import { draftScreens } from '../../search/screen-draft.ts';
import { isRequestWord, isStopWord } from '../../search/vocabulary/common-words.ts';
import { wordingIn } from '../../search/wording-in.ts';
import { stemsIn } from '../../search/words.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Screen } from '../../workspace/model.ts';
import type { Sources } from '../sources.ts';

// Something for a newcomer to click in a package whose author wrote no examples and no screen map.

const BUTTON_KEY = /action|button|btn|menu/i;
/** A few words with no blank to fill in, and not a sentence. */
const LABEL = /^[\p{L} ]{5,28}$/u;
/** A label that more places than this show is an everyday one, such as "Try again". */
const MOST_PLACES = 6;
const MOST_BUTTONS = 4;

/** "Leave room" is about something, and "Not now" is not. */
function isTelling(label: string): boolean {
  return stemsIn(label).filter((stem) => !isStopWord(stem) && !isRequestWord(stem)).length > 1;
}

/** Labels of buttons to ask about. The repositories take turns, each with its most widely shown label first. */
export function buttonsToAskAbout({ index }: Sources, language: Language): string[] {
  const buttons = index
    .texts()
    .filter(({ key = '', shownAt }) => BUTTON_KEY.test(key) && shownAt.length > 0 && shownAt.length <= MOST_PLACES)
    .filter((text) => isTelling(wordingIn(text, 'en') ?? wordingIn(text, language) ?? ''))
    .sort((a, b) => b.shownAt.length - a.shownAt.length);
  const turns = new Map<string, number>();
  const labels = buttons.flatMap((text) => {
    const label = wordingIn(text, language) ?? '';
    if (!LABEL.test(label)) return [];
    const repository = repositoryNameOf(text.definedAt.path) ?? '';
    const turn = turns.get(repository) ?? 0;
    turns.set(repository, turn + 1);
    return { label, turn };
  });
  return [...new Set(labels.sort((a, b) => a.turn - b.turn).map(({ label }) => label))].slice(0, MOST_BUTTONS);
}

/** The screens that the code's file names suggest, where they show any text. */
export function screensInCode({ index }: Sources): Screen[] {
  return draftScreens(index).flatMap(({ name, places }) => {
    const paths = places.flatMap((place) => place.paths);
    const [path] = paths;
    if (!path || index.textsShownBy(paths).length === 0) return [];
    return { name, places, aliases: [], origin: { path, startLine: 1, endLine: 1 } };
  });
}
