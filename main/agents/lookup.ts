import type { Hit, TextMatch } from '../search/model.ts';
import { screensMentioned, termsMentioned } from '../workspace/matching.ts';
import type { Screen, Term, Workspace } from '../workspace/model.ts';
import { docFolders } from './scope.ts';
import type { Sources } from './sources.ts';
import { type Excerpt, excerpt } from './tools/excerpt.ts';

/** What the package knows of some words. It names places in the code, and holds none of the code's lines. */
export interface Lookup {
  terms: Term[];
  screens: Screen[];
  texts: TextMatch[];
  code: Hit[];
  docs: (Excerpt & { score: number })[];
}

const MOST = { terms: 8, screens: 4, texts: 6, code: 12, docs: 3, docLines: 60 };

/** The glossary and the screen map. Their entries are matched one by one, which is more exact than a passage. */
export function tablePages({ pages }: Workspace): Set<string> {
  return new Set(pages.filter(({ kind }) => kind === 'glossary' || kind === 'screen-map').map(({ path }) => path));
}

export function lookUp({ workspace, index, files }: Sources, query: string): Lookup {
  const tables = tablePages(workspace);
  const folders = docFolders(workspace);
  const docs = folders.length > 0 ? index.search(query, { limit: MOST.docs + tables.size, within: folders }) : [];
  return {
    terms: termsMentioned(workspace.glossary, query).slice(0, MOST.terms),
    screens: screensMentioned(workspace.screens, query).slice(0, MOST.screens),
    texts: index.textsMentioned(query).slice(0, MOST.texts),
    code: index.search(query, { limit: MOST.code, within: ['repos/'] }),
    docs: docs
      .filter(({ path }) => !tables.has(path))
      .slice(0, MOST.docs)
      .map((hit) => ({ ...excerpt(files, hit, MOST.docLines), score: hit.score })),
  };
}
