import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { ScreenText, SearchIndex } from '../model.ts';
import { baseNameOf } from '../paths.ts';
import { roleOf } from '../roles.ts';
import { phraseTerm, splitIdentifier, stemsIn } from '../words.ts';

/** One screen of one app. */
export interface PlatformScreen {
  repository: string;
  platform: string;
  /** `Saved searches`, for `SavedSearchesView.swift`. */
  name: string;
  /** The stems of that name, which is what two platforms' screens are compared by. */
  subject: string;
  /** What draws it, then what drives it. */
  paths: string[];
  texts: ScreenText[];
}

const PLATFORMS: [RegExp, string][] = [
  [/\/commonMain\/.*\.kt$/, 'Shared UI'],
  [/\.(?:swift|m)$/, 'iOS'],
  [/\.(?:kt|java)$/, 'Android'],
  [/\.dart$/, 'Flutter'],
  [/\.(?:[jt]sx|vue|svelte)$/, 'Web'],
];
const SCREEN_FILE =
  /^(?!Base|Abstract|Default)(?<name>\w{3,}?)(?:Screen)?(?:(?<screen>Screen|Page|Activity|Fragment|ViewController)|(?<view>View)|ViewModel|Presenter)$/;

interface Part extends Omit<PlatformScreen, 'paths' | 'texts'> {
  path: string;
  kind: 'screen' | 'view' | 'logic';
}

function partAt(path: string): Part | undefined {
  const platform = PLATFORMS.find(([pattern]) => pattern.test(path))?.[1];
  const pascalCase = baseNameOf(path).replace(/(?:^|[_-])([a-z])/g, (_, first: string) => first.toUpperCase());
  const groups = SCREEN_FILE.exec(pascalCase)?.groups;
  if (!platform || !groups?.name || roleOf(path, '') !== 'source') return undefined;
  const words = splitIdentifier(groups.name).map((word, at) =>
    at > 0 && /[a-z]/.test(word) ? word.toLowerCase() : word,
  );
  return {
    path,
    platform,
    repository: repositoryNameOf(path) ?? '',
    name: words.join(' '),
    subject: phraseTerm(stemsIn(groups.name)),
    kind: groups.screen ? 'screen' : groups.view ? 'view' : 'logic',
  };
}

/** Screens are told by their files' names. A mere `View` is one if it has logic of its own, or is a screen elsewhere. */
export function findScreens(index: SearchIndex): PlatformScreen[] {
  const parts = index.paths(['repos/']).flatMap((path) => partAt(path) ?? []);
  const screenSubjects = new Set(parts.filter(({ kind }) => kind === 'screen').map(({ subject }) => subject));
  const groups = new Map<string, Part[]>();
  for (const part of parts) {
    const key = `${part.repository} ${part.platform} ${part.subject}`;
    groups.set(key, [...(groups.get(key) ?? []), part]);
  }
  return [...groups.values()].flatMap((group) => {
    const drawing = group.filter(({ kind }) => kind !== 'logic');
    const logic = group.filter(({ kind }) => kind === 'logic');
    const [first] = drawing;
    if (!first || (logic.length === 0 && !screenSubjects.has(first.subject))) return [];
    const { repository, platform, name, subject } = first;
    const paths = [...drawing, ...logic].map(({ path }) => path);
    return { repository, platform, name, subject, paths, texts: index.textsShownBy(paths) };
  });
}
