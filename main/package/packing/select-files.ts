import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { ripgrep } from '../../base/ripgrep.ts';
import type { Repository, Workspace } from '../../workspace/model.ts';
import { isPersonalFile } from '../../workspace/personal-files.ts';
import { LIMITS } from '../limits.ts';
import { isLitter, portableNamer } from '../portable-paths.ts';
import { isScratch } from '../scratch.ts';
import { trackedFiles } from './git.ts';

export interface SourceFile {
  path: string;
  source: string;
  size: number;
  modifiedAt: number;
}

export interface Omission {
  path: string;
  reason:
    | 'credentials'
    | 'personal'
    | 'link'
    | 'too-large'
    | 'too-deep'
    | 'lfs-pointer'
    | 'original-has-secret'
    | 'database-has-secret'
    | 'earlier-build';
}

export interface Selection {
  files: SourceFile[];
  leftOut: Omission[];
  /** Names that some system could not have stored. */
  renamed: { from: string; to: string }[];
}

const OWN_PART = /^(?:context|skills)[\\/]/;
const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example$|sample$|template$)[^/]+)?|\.envrc|\.netrc|\.pgpass|\.git-credentials|id_(?:rsa|dsa|ecdsa|ed25519)|(?:key|keystore|signing)\.properties)$|\.(?:env|jks|keystore|bks|p8|p12|pfx|ppk|kdbx|keychain(?:-db)?)$/i;

/** A git repository's tracked files, or what a plain folder's own `.gitignore` files leave. */
async function repositoryFiles({ folder }: Repository): Promise<string[]> {
  if (existsSync(path.join(folder, '.git'))) return trackedFiles(folder);
  const ownRulesOnly = ['--no-require-git', '--no-ignore-parent', '--no-ignore-global', '--no-ignore-dot'];
  const files: string[] = [];
  for await (const file of ripgrep(['--files', '--null', ...ownRulesOnly], { cwd: folder, separator: '\0' })) {
    files.push(file);
  }
  return files;
}

/** Decides, from names and sizes alone, which files go into the package. */
export async function selectFiles(
  workspace: Pick<Workspace, 'parts' | 'repositories'>,
  allowSecrets: string[],
  output?: string,
): Promise<Selection> {
  const candidates = workspace.parts.map((part) => ({ ...part, source: realpathSync(part.source) }));
  // Where the workspace is itself a repository, these would otherwise be packed a second time, as its code.
  const ownParts = new Set(candidates.filter((part) => OWN_PART.test(part.path)).map(({ source }) => source));
  for (const repository of workspace.repositories) {
    const folder = realpathSync(repository.folder);
    for (const file of await repositoryFiles(repository)) {
      const source = path.join(folder, file);
      if (!OWN_PART.test(file) || !ownParts.has(source))
        candidates.push({ path: `repos/${repository.name}/${file}`, source });
    }
  }
  const sources = new Set(candidates.map(({ source }) => source));
  const isAllowed = picomatch(allowSecrets, { dot: true });
  const portable = portableNamer();
  const selection: Selection = { files: [], leftOut: [], renamed: [] };

  for (const { path: name, source } of candidates.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const entry = lstatSync(source, { throwIfNoEntry: false });
    if (!entry || entry.isDirectory() || isLitter(name) || isScratch(name) || source === output) continue;
    const target = entry.isSymbolicLink() && existsSync(source) ? realpathSync(source) : source;
    const stats = target === source ? entry : statSync(target);
    const names = [name, target.replaceAll(path.sep, '/')];

    let reason: Omission['reason'] | undefined;
    // A link is followed only to a file that is packed anyway, so it can never reach further than they do.
    if (!stats.isFile() || !sources.has(target)) reason = 'link';
    else if (names.some(isPersonalFile)) reason = 'personal';
    else if (names.some((each) => CREDENTIAL_FILE.test(each)) && !isAllowed(name)) reason = 'credentials';
    else if (stats.size > LIMITS.fileBytes) reason = 'too-large';
    else if (name.split('/').length > LIMITS.folderDepth) reason = 'too-deep';
    if (reason) {
      selection.leftOut.push({ path: name, reason });
      continue;
    }

    const stored = portable(name);
    if (stored !== name.normalize('NFC')) selection.renamed.push({ from: name, to: stored });
    selection.files.push({ path: stored, source: target, size: stats.size, modifiedAt: stats.mtimeMs });
  }
  return selection;
}
