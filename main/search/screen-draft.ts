import type { Localized } from '../base/language.ts';
import { repositoryNameOf } from '../workspace/layouts.ts';
import type { Screen } from '../workspace/model.ts';
import { fixedParts } from './lineage/wording.ts';
import type { ScreenText, SearchIndex } from './model.ts';
import { findScreens, type PlatformScreen } from './screens/find-screens.ts';
import { pairScreens } from './screens/pair-screens.ts';
import { phraseTerm, stemsIn } from './words.ts';

/** Short, and not a sentence. */
const TITLE = /^(?!.*(?:ください|ます))[^.。…?？!！]{1,30}$/;
const MOST_SHARED_FILES = 3;
/** What more of the screens than this use is plumbing, and says nothing about any one of them. */
const PLUMBING_SHARE = 0.4;

function wordingIn({ wordings }: ScreenText, language: string): string | undefined {
  const wording = wordings[language] ?? Object.entries(wordings).find(([tag]) => tag.startsWith(language))?.[1];
  return wording && TITLE.test(wording) && fixedParts(wording).length === 1 ? wording : undefined;
}

/** The text that says what the code calls the screen, or else the one whose key calls it the screen's title. */
function nameOf(screens: PlatformScreen[]): Localized {
  const subjects = screens.map(({ subject }) => subject);
  const texts = screens.flatMap(({ texts }) => texts);
  const says = (text: ScreenText): string => phraseTerm(stemsIn(wordingIn(text, 'en') ?? ''));
  const isTitle = ({ key = '' }: ScreenText): boolean =>
    subjects.some((subject) => new RegExp(`(?:^|_)${subject}_(?:screen_)?titl$`).test(phraseTerm(stemsIn(key))));
  const title = texts.find((text) => subjects.includes(says(text))) ?? texts.find(isTitle);
  const fromCode = screens[0]?.name ?? '';
  const isRecognisable = title && subjects.some((subject) => says(title).includes(subject));
  const en = (isRecognisable && wordingIn(title, 'en')) || fromCode;
  return { en, ja: (title && wordingIn(title, 'ja')) ?? en };
}

/** The code outside the apps themselves that a screen uses, once for each platform that uses it. */
function sharedCodeOf(index: SearchIndex, screens: PlatformScreen[], apps: Set<string>): string[] {
  return screens.flatMap(({ paths }) => [
    ...new Set(
      paths
        .flatMap((path) => index.links(path))
        .map(({ path }) => path)
        .filter(
          (path) => !paths.includes(path) && (path.includes('/commonMain/') || !apps.has(repositoryNameOf(path) ?? '')),
        ),
    ),
  ]);
}

/** A first screen map, for a person to correct: each screen's files on every platform, under its own title. */
export function draftScreens(index: SearchIndex): Pick<Screen, 'name' | 'places'>[] {
  const found = findScreens(index);
  const apps = new Set(found.map(({ repository }) => repository));
  const drafts = pairScreens(found).map((screens) => ({ screens, shared: sharedCodeOf(index, screens, apps) }));
  const userCount = (path: string): number => drafts.filter(({ shared }) => shared.includes(path)).length;
  const labelOf = ({ platform, repository }: PlatformScreen): string =>
    found.some((other) => other.platform === platform && other.repository !== repository)
      ? `${platform} (${repository})`
      : platform;

  return drafts
    .map(({ screens, shared }) => {
      const platformCount = (path: string): number => shared.filter((used) => used === path).length;
      const logic = [...new Set(shared)]
        .filter((path) => userCount(path) <= Math.max(2, drafts.length * PLUMBING_SHARE))
        .sort((a, b) => platformCount(b) - platformCount(a) || userCount(a) - userCount(b))
        .slice(0, MOST_SHARED_FILES);
      const places = screens.map((screen) => ({ label: labelOf(screen), paths: screen.paths }));
      return {
        name: nameOf(screens),
        places: logic.length > 0 ? [...places, { label: 'Shared logic', paths: logic }] : places,
      };
    })
    .sort((a, b) => a.name.en.localeCompare(b.name.en, 'en'));
}
