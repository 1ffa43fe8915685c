import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Localized } from '../../base/language.ts';
import type { ScreenText } from '../../search/model.ts';
import { openIndex } from '../../search/open.ts';
import { roleOf } from '../../search/roles.ts';
import { draftScreens } from '../../search/screen-draft.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Workspace } from '../../workspace/model.ts';
import { readWorkspace } from '../../workspace/read.ts';
import { PackageFiles } from '../files.ts';
import { INDEX_PATH } from '../layout.ts';
import { originalEntries } from '../original.ts';
import type { ChangeKind, Changes, NamedChange } from './model.ts';
import { changedScreens, type MappedScreen, makes } from './screens.ts';
import { changedTexts } from './texts.ts';

interface Version extends Omit<Workspace, 'screens'> {
  /** Each file's size and checksum. */
  files: Map<string, string>;
  screens: MappedScreen[];
  texts: ScreenText[];
}

/** Something with a name, and the files that make it. */
interface Entry {
  name: Localized;
  summary?: Localized;
  paths: string[];
  /** Anything else whose change is a change of the entry. */
  details?: unknown;
}

const isProductCode = (file: string): boolean => roleOf(file, '') !== 'test';

async function readVersion(folder: string): Promise<Version> {
  const workspace = readWorkspace(folder);
  const entries = await originalEntries(folder);
  const packed = new PackageFiles(folder);
  const index = openIndex({ file: path.join(folder, INDEX_PATH), glossary: [], readText: (name) => packed.text(name) });
  try {
    return {
      ...workspace,
      files: new Map(entries.map((entry) => [entry.path, `${entry.size} ${entry.crc}`])),
      screens: workspace.screens.length > 0 ? workspace.screens : draftScreens(index),
      texts: index.texts().filter(({ definedAt }) => isProductCode(definedAt.path)),
    };
  } finally {
    index.close();
  }
}

function changedFiles(before: Version, after: Version): Map<string, ChangeKind> {
  const changed = new Map<string, ChangeKind>();
  for (const [file, sum] of after.files) {
    if (before.files.get(file) !== sum) changed.set(file, before.files.has(file) ? 'changed' : 'added');
  }
  for (const file of before.files.keys()) if (!after.files.has(file)) changed.set(file, 'removed');
  return changed;
}

const inBoth = (text: string): Localized => ({ en: text, ja: text });

/** Entries are matched by name. `touched` gives the changed files of one that is in both versions. */
function changedEntries(
  before: Entry[],
  after: Entry[],
  touched: (old: Entry, entry: Entry) => string[],
): NamedChange[] {
  const unclaimed = [...before];
  const changes = after.flatMap((entry): NamedChange[] => {
    const { name, summary, paths, details } = entry;
    const byName = (language: keyof Localized): number =>
      unclaimed.findIndex((old) => old.name[language] === name[language]);
    const at = byName('en') < 0 ? byName('ja') : byName('en');
    const [old] = at < 0 ? [] : unclaimed.splice(at, 1);
    if (!old) return [{ kind: 'added', name, after: summary, paths }];
    const files = touched(old, entry);
    if (files.length === 0 && isDeepStrictEqual([old.name, old.summary, old.details], [name, summary, details]))
      return [];
    return [{ kind: 'changed', name, before: old.summary, after: summary, paths: files.length > 0 ? files : paths }];
  });
  const removed = unclaimed.map(
    ({ name, summary }): NamedChange => ({ kind: 'removed', name, before: summary, paths: [] }),
  );
  return [...changes, ...removed];
}

const termsOf = ({ glossary }: Version): Entry[] =>
  glossary.map(({ name, meaning, aliases, origin }) => ({
    name,
    summary: meaning,
    details: aliases,
    paths: [origin.path],
  }));

const skillsOf = ({ skills }: Version): Entry[] =>
  skills.map(({ title, summary, path: file, files }) => ({
    name: title,
    summary,
    paths: [file, ...files.map((bundled) => bundled.path)],
  }));

const documentsOf = ({ pages, steering, agents }: Version): Entry[] => [
  ...pages
    .filter(({ kind }) => kind !== 'glossary' && kind !== 'screen-map')
    .map(({ title, path: file }) => ({ name: inBoth(title), paths: [file] })),
  ...[...steering, ...agents].flatMap(({ name, path: file }) => (file ? { name: inBoth(name), paths: [file] } : [])),
];

function countsByRepository(changed: Map<string, ChangeKind>): Changes['repositories'] {
  const counts = new Map<string, Changes['repositories'][number]>();
  for (const [file, kind] of changed) {
    const name = repositoryNameOf(file);
    if (!name) continue;
    const count = counts.get(name) ?? { name, added: 0, changed: 0, removed: 0 };
    counts.set(name, { ...count, [kind]: count[kind] + 1 });
  }
  return [...counts.values()];
}

/** Compares two installed versions of a package. It reads their indexes, so it belongs in a worker. */
export async function compareVersions(olderFolder: string, newerFolder: string): Promise<Changes> {
  const [before, after] = [await readVersion(olderFolder), await readVersion(newerFolder)];
  const changed = changedFiles(before, after);
  const texts = changedTexts(before.texts, after.texts);
  const changedAmong = (old: Entry, entry: Entry): string[] =>
    [...new Set([...entry.paths, ...old.paths])].filter((file) => changed.has(file));

  // A reworded text changes a screen although none of the screen's own files do.
  const speaking = texts.flatMap(({ kind, shownIn }) => (kind === 'changed' || kind === 'added' ? shownIn : []));
  const screens = changedScreens(
    before,
    after,
    [...changed.keys()].filter(isProductCode),
    speaking.filter(isProductCode),
  );
  const openable = (changes: NamedChange[]): NamedChange[] =>
    changes.map((change) => ({ ...change, paths: change.paths.filter((file) => after.files.has(file)) }));

  return {
    screens: openable(screens),
    texts: texts
      .map(({ shownIn, ...text }) => ({
        ...text,
        isShown: shownIn.some(isProductCode),
        screens: (text.after ? after : before).screens
          .filter((screen) => shownIn.some((file) => makes(screen, file)))
          .map(({ name }) => name),
      }))
      .sort((a, b) => Number(b.isShown) - Number(a.isShown)),
    glossary: changedEntries(termsOf(before), termsOf(after), () => []),
    skills: openable(changedEntries(skillsOf(before), skillsOf(after), changedAmong)),
    documents: openable(changedEntries(documentsOf(before), documentsOf(after), changedAmong)),
    repositories: countsByRepository(changed),
  };
}
