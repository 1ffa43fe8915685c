import { basename, join, resolve } from 'node:path';
import { withoutCredentials } from '../base/url-credentials.ts';
import { entriesOf, type FolderEntry, kindAt, pathWithin, sampleFiles } from './disk.ts';
import { settingsPathIn, type WorkspaceFiles } from './files.ts';
import { PLACES, SKILL_FILE } from './layouts.ts';
import type { Repository } from './model.ts';
import { isRemote, readRemote } from './remote-repositories.ts';
import type { DeclaredRepositories } from './settings.ts';

export const SOURCE_FILE =
  /\.(?:swift|mm?|kts?|java|scala|groovy|gradle|dart|[cm]?[jt]sx?|vue|svelte|py|rb|php|go|rs|c|cc|cpp|h|hpp|cs|fs|exs?|erl|clj|hs|lua|pl|r|jl|zig|sol|sql|proto|graphql|prisma|tf)$/i;
export const BUILD_FILE =
  /^(?:package\.json|Package\.swift|Podfile|pom\.xml|go\.mod|Cargo\.toml|pyproject\.toml|Gemfile|composer\.json|pubspec\.yaml|CMakeLists\.txt|.*\.(?:xcodeproj|sln|gradle(?:\.kts)?))$/;
/** A workspace's helper scripts do not make it a code repository. */
const CHORES_FOLDER = /^(?:scripts?|tools|bin|hooks|tmp|scratch)$/i;
const OWN_FOLDERS = ['repos', 'context', 'skills', 'docs'];

export function isCheckout(folder: string): boolean {
  return kindAt(join(folder, '.git')) !== undefined;
}

/** A code repository may have a `skills/` of its own, which holds no skills. */
function holdsSkills(root: string): boolean {
  return [...sampleFiles(entriesOf(join(root, 'skills')))].some((file) => SKILL_FILE.test(file.name));
}

/** The places at which this folder has definitions. A bare `docs/` is not one: any repository has that. */
export function definitionPlaces(root: string): string[] {
  return [settingsPathIn(root), ...Object.values(PLACES).flat()].filter((place) =>
    place === 'skills' ? holdsSkills(root) : place !== 'docs' && kindAt(join(root, place)),
  );
}

export function belongsToAnotherTool(root: string): boolean {
  return definitionPlaces(root).some((place) => !/^(?:context|skills)\b/.test(place));
}

/** What lies in a folder beside the workspace's own parts. */
export function otherEntries(root: string): FolderEntry[] {
  return entriesOf(root).filter(({ name }) => !name.startsWith('.') && !OWN_FOLDERS.includes(name));
}

export function asRepository({ name, source }: FolderEntry): Repository {
  return { name, folder: source };
}

function isCode(root: string): boolean {
  if (isCheckout(root) && definitionPlaces(root).length === 0) return true;
  const entries = otherEntries(root).filter(({ name }) => !CHORES_FOLDER.test(name));
  for (const file of sampleFiles(entries)) if (SOURCE_FILE.test(file.name)) return true;
  return false;
}

function listedRepositories(root: string, files: WorkspaceFiles): Repository[] {
  const entries = entriesOf(join(root, 'repos')).filter(({ name }) => !name.startsWith('.'));
  for (const { name } of entries.filter((entry) => entry.isLink && !entry.kind)) {
    files.error(`repos/${name}`, undefined, 'This link leads nowhere, so the repository would be missing.');
  }
  return entries.filter((entry) => entry.kind === 'folder').map(asRepository);
}

function declaredRepository(root: string, name: string, written: unknown): Repository | string {
  if (!/^[^./\\:*?"<>|][^/\\:*?"<>|]*$/.test(name))
    return `"${withoutCredentials(name)}" cannot name a repository: use a plain folder name.`;
  if (isRemote(written)) {
    const remote = readRemote(name, written);
    return typeof remote === 'string' ? remote : { name, folder: join(root, 'repos', name), remote };
  }
  const folder = resolve(root, String(written).replaceAll('\\', '/'));
  // A workspace may come from someone else, who must not be able to name any folder on this disk.
  if (pathWithin(root, folder) === undefined) {
    return `"${written}" is outside the workspace. Link to it from repos/${name} instead.`;
  }
  return kindAt(folder) === 'folder' ? { name, folder } : `Repository "${name}" is not at "${written}".`;
}

/** Those under `repos/` and those that `package.yaml` names; failing both, the code that the folder itself holds. */
export function readRepositories(root: string, files: WorkspaceFiles, declared?: DeclaredRepositories): Repository[] {
  const repositories = listedRepositories(root, files);
  if (declared) {
    for (const [name, written] of Object.entries(declared.folders)) {
      // An installed package has every repository under repos/, wherever its author kept it.
      const listed = repositories.find((repository) => repository.name === name);
      if (listed && isRemote(written) && isCheckout(listed.folder)) {
        files.warn(
          declared.path,
          declared.line,
          `The checkout at repos/${name} is packed, and the url is not fetched.`,
        );
      }
      if (listed) continue;
      const found = declaredRepository(root, name, written || name);
      if (typeof found === 'string') files.error(declared.path, declared.line, found);
      else repositories.push(found);
    }
    return repositories.sort((a, b) => (a.name < b.name ? -1 : 1));
  }
  if (kindAt(join(root, 'repos')) === 'folder') return repositories;

  const checkouts = otherEntries(root).filter((entry) => isCheckout(entry.source));
  if (checkouts.length > 0 && !isCheckout(root)) return checkouts.map(asRepository);
  return isCode(root) ? [{ name: basename(root).normalize(), folder: root }] : [];
}
