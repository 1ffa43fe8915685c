import path from 'node:path';
import { PackageFiles } from '../package/files.ts';
import { INDEX_PATH } from '../package/layout.ts';
import type { SearchIndex } from '../search/model.ts';
import { openIndex } from '../search/open.ts';
import type { Workspace } from '../workspace/model.ts';

/** An installed package, opened in a worker. */
export interface Sources {
  workspace: Workspace;
  files: PackageFiles;
  index: SearchIndex;
}

export function openSources(folder: string, workspace: Workspace): Sources {
  const files = new PackageFiles(folder);
  const index = openIndex({
    file: path.join(folder, INDEX_PATH),
    readText: (name) => files.text(name),
    glossary: workspace.glossary,
  });
  return { workspace, files, index };
}
