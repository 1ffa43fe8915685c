import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { readAgents } from './definitions/agents.ts';
import { readSkills } from './definitions/skills.ts';
import { readSteering } from './definitions/steering.ts';
import { entriesOf, kindAt, pathWithin } from './disk.ts';
import { settingsPathIn, WorkspaceFiles } from './files.ts';
import { type DraftScreen, glossaryFile, screenMapFile, settingsFile } from './init-templates.ts';
import { GLOSSARY_PATH, SCREEN_MAP_PATH } from './layouts.ts';
import type { Repository } from './model.ts';
import {
  asRepository,
  BUILD_FILE,
  belongsToAnotherTool,
  isCheckout,
  otherEntries,
  readRepositories,
  SOURCE_FILE,
} from './repositories.ts';
import { kindsOf } from './repository-kinds.ts';
import { readSettings } from './settings.ts';

type NewFile = [path: string, content: string | Uint8Array];

/** Folders of one project, as opposed to projects side by side. */
const PROJECT_FOLDER = /^(?:src|sources?|lib|tests?|cmd|pkg|internal|include)$/i;

/** Unpacked downloads have no `.git` to tell them by, so this goes by what the folder does not hold. */
function foldersSideBySide(root: string): Repository[] {
  const entries = otherEntries(root);
  const isOneProject =
    isCheckout(root) ||
    entries.some(
      ({ name, kind }) => BUILD_FILE.test(name) || (kind === 'file' ? SOURCE_FILE : PROJECT_FOLDER).test(name),
    );
  if (isOneProject || entries.some(({ source }) => isCheckout(source))) return [];
  return entries.filter(({ source }) => entriesOf(source).length > 0).map(asRepository);
}

/** The repositories that `folder` will have once it is a workspace. */
export function findRepositories(folder: string): Repository[] {
  const root = resolve(folder);
  if (kindAt(root) === 'file') throw new Error(`${root} is a file. A workspace is started in a folder.`);
  const files = new WorkspaceFiles(root);
  const isSettled = kindAt(join(root, files.settingsPath)) || kindAt(join(root, 'repos')) || belongsToAnotherTool(root);
  const sideBySide = isSettled ? [] : foldersSideBySide(root);
  return sideBySide.length > 0 ? sideBySide : readRepositories(root, files, readSettings(files, '').declared);
}

function libraryAt(root: string): WorkspaceFiles {
  const files = new WorkspaceFiles(root);
  for (const place of ['context/steering', 'context/agents', 'skills']) files.include(place);
  return files;
}

/** The starter's agents, each given the repositories of its kind. The kind is the first word of its name. */
function fittedAgents(starter: WorkspaceFiles, repositories: Repository[]): { name: string; file: NewFile }[] {
  const kinds = repositories.map((repository) => ({ name: repository.name, kinds: kindsOf(repository) }));
  return readAgents(starter, { repositories: [], skills: [] }).flatMap(({ name, path = '' }) => {
    const text = starter.text(path);
    if (/^repos: *\[\]/m.test(text)) return { name, file: [path, text] };
    const repos = kinds
      .filter((each) => each.kinds.some((kind) => name.startsWith(`${kind}-`)))
      .map((each) => each.name);
    const list = stringify(repos, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim();
    return repos.length > 0 ? { name, file: [path, text.replace(/^repos:.*$/m, () => `repos: ${list}`)] } : [];
  });
}

/** The starter library, less whatever the workspace already defines under the same name. */
function starterFiles(root: string, starterRoot: string, repositories: Repository[]): NewFile[] {
  const [own, starter] = [libraryAt(root), libraryAt(starterRoot)];
  const newTo =
    (existing: { name: string }[]) =>
    (definition: { name: string }): boolean =>
      !existing.some(({ name }) => name === definition.name);
  const copied = [
    ...readSteering(starter).filter(newTo(readSteering(own))),
    ...readSkills(starter)
      .filter(newTo(readSkills(own)))
      .flatMap((skill) => [skill, ...skill.files]),
  ];
  const agents = fittedAgents(starter, repositories).filter(newTo(readAgents(own, { repositories: [], skills: [] })));
  return [
    ...copied.map(({ path }): NewFile => [path, readFileSync(join(starterRoot, path))]),
    ...agents.map(({ file }) => file),
  ];
}

/** Starts a workspace in `folder`, around whatever is there. It never overwrites or moves a file. */
export function initWorkspace(
  folder: string,
  options: { starter: string; screens: DraftScreen[] },
): { written: string[] } {
  const root = resolve(folder);
  const repositories = findRepositories(root);
  // What lies under repos/ is found without being named.
  const folders = repositories
    .map(({ name, folder: place }) => [name, pathWithin(root, place) || '.'] as const)
    .filter(([name, path]) => path !== `repos/${name}`);

  const settings = settingsFile(basename(root).normalize(), Object.fromEntries(folders));
  const wanted: NewFile[] = [[settingsPathIn(root), settings]];
  if (!belongsToAnotherTool(root)) {
    wanted.push([GLOSSARY_PATH, glossaryFile()], [SCREEN_MAP_PATH, screenMapFile(options.screens)]);
    wanted.push(...starterFiles(root, options.starter, repositories));
  }

  const missing = wanted.filter(([path]) => !lstatSync(join(root, path), { throwIfNoEntry: false }));
  for (const [path, content] of missing) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { flag: 'wx' });
  }
  return { written: missing.map(([path]) => path) };
}
