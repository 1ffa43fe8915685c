import { z } from 'zod';
import { withoutCredentials } from '../base/url-credentials.ts';
import type { WorkspaceFiles } from './files.ts';
import { count, globs, map, names, sentences, text } from './formats/field-types.ts';
import { fieldsOf, lineOfField } from './formats/front-matter.ts';
import { parseFields } from './formats/lenient-yaml.ts';
import { gatewaySchema } from './gateway.ts';
import type { PackageSettings } from './model.ts';
import { didYouMean } from './suggest.ts';
import { readUpdateLocation } from './update-location.ts';

export const DEFAULT_STALE_AFTER_DAYS = 30;

const SETTINGS = {
  name: text,
  version: text,
  description: text,
  staleAfterDays: count,
  examples: sentences,
  allowSecrets: globs,
  skills: names,
  tools: names,
  tasksPerQuestion: count,
  answersFolder: text,
  confluenceUrl: text,
  confluenceSpace: text,
  gateway: z.unknown(),
  connectors: map,
  repositories: z.union(
    [
      z.record(z.string(), z.union([text, map])),
      names.transform((folders) => Object.fromEntries(folders.map((name) => [name, name]))),
    ],
    'a map from each name to its folder or git URL',
  ),
  updates: z.unknown(),
};

/** The repositories that `package.yaml` names, each with its folder or git URL as written. */
export interface DeclaredRepositories {
  folders: Record<string, string | Record<string, unknown>>;
  path: string;
  line: number;
}

interface Settings {
  settings: PackageSettings;
  declared?: DeclaredRepositories;
}

/** `stale_after_days` and `Stale-After-Days` both mean `staleAfterDays`. */
function settingNamed(key: string): string | undefined {
  return Object.keys(SETTINGS).find((setting) => setting.toLowerCase() === key.replace(/[_-]/g, '').toLowerCase());
}

function readSettingsFile(files: WorkspaceFiles, path: string, defaults: PackageSettings): Settings {
  const source = { path, text: files.text(path) };
  const written = parseFields(source.text);
  for (const { line, message } of written.repairs) files.warn(path, line, message);
  for (const key of Object.keys(written.data).filter((key) => !settingNamed(key))) {
    files.warn(path, lineOfField(source, key), `"${key}" is not a setting.${didYouMean(key, Object.keys(SETTINGS))}`);
  }
  const data = Object.fromEntries(Object.entries(written.data).map(([key, value]) => [settingNamed(key), value]));
  const {
    repositories,
    connectors: _readElsewhere,
    gateway: _readBelow,
    updates: location,
    ...settings
  } = fieldsOf(files, { ...source, data }, SETTINGS);
  // An error, because what spoils it is often a key, which would be packed with this file.
  const gateway = fieldsOf(files, { ...source, data }, { gateway: gatewaySchema }, 'error');
  const updates = location === undefined ? undefined : readUpdateLocation(location);
  // An error, because a package that went out without it could never announce the mended one.
  if (typeof updates === 'string') files.error(path, lineOfField(source, 'updates'), updates);
  return {
    settings: { ...defaults, ...settings, ...gateway, ...(typeof updates === 'object' && { updates }) },
    declared: repositories && { folders: repositories, path, line: lineOfField(source, 'repositories') },
  };
}

export function readSettings(files: WorkspaceFiles, defaultName: string): Settings {
  const defaults: PackageSettings = {
    name: defaultName,
    description: '',
    staleAfterDays: DEFAULT_STALE_AFTER_DAYS,
    examples: [],
    allowSecrets: [],
  };
  const path = files.includeReferenced(files.settingsPath, ['']);
  const read = path && files.attempt(path, () => readSettingsFile(files, path, defaults));
  // A message may quote a line, and the line may hold a git URL.
  for (const problem of files.problems) problem.message = withoutCredentials(problem.message);
  return read || { settings: defaults };
}
