import type { Localized } from '../../base/language.ts';
import { shorten, splitLines } from '../../base/text.ts';
import { roleOf } from '../../search/roles.ts';
import { wordingIn } from '../../search/wording-in.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import { tablePages } from '../lookup.ts';
import { findLeads } from '../offline/leads.ts';
import { searchFolders } from '../scope.ts';
import type { Sources } from '../sources.ts';
import { isForAnotherPlatform } from './platforms.ts';
import type { Rewording } from './reword.ts';

export interface Quest extends Rewording {
  question: string;
  skill?: string;
}

export interface LikelyFile {
  path: string;
  /** The sum of its votes, of which being first in one search is 1. */
  standing: number;
  /** Trimmed, and empty where there is only a licence or an import. */
  lines: string[];
  /** By line: what the line puts on screen. */
  wordings: Localized[][];
}

const MOST = { hits: 8, mappedFiles: 12, lineLength: 300 };
const WEIGHT = { mapped: 0.6, docs: 0.8 };

const IMPORT = /^(?:import|package|using|from|#include|#import)\s/;
const COMMENT = /^(?:\/\/|\/?\*|#)/;
const LICENCE = /\b(?:copyright|licen[sc]e)/i;

function standingsOf(sources: Sources, { question, english, names, skill }: Quest): Map<string, number> {
  const { index, workspace, files } = sources;
  const options = { limit: MOST.hits, within: searchFolders(workspace) };
  const mapped = [...new Set([question, english])]
    .flatMap((query) => findLeads(sources, query, skill).leads)
    .flatMap(({ path, reason }) => (reason.kind === 'match' ? [] : index.paths([path])));
  const tables = tablePages(workspace);
  const votes = [
    ...[question, `${english} ${names.join(' ')}`].flatMap((query) => index.search(query, options)),
    ...[...new Set(mapped)].slice(0, MOST.mappedFiles).map((path) => ({ path, score: WEIGHT.mapped })),
  ].filter(
    ({ path }) =>
      !tables.has(path) &&
      !isForAnotherPlatform(repositoryNameOf(path) ?? '', english) &&
      !['test', 'generated'].includes(roleOf(path, files.text(path))),
  );
  const standings = new Map<string, number>();
  for (const { path, score } of votes) {
    const vote = Math.min(1, score) * (repositoryNameOf(path) ? 1 : WEIGHT.docs);
    standings.set(path, (standings.get(path) ?? 0) + vote);
  }
  return standings;
}

function read({ files, index }: Sources, path: string, standing: number): LikelyFile {
  const all = splitLines(files.text(path)).map((line) => shorten(line.trim(), MOST.lineLength));
  const opening = all.findIndex((line) => !COMMENT.test(line));
  const start = opening > 0 && LICENCE.test(all.slice(0, opening).join(' ')) ? opening : 0;
  const lines = all.map((line, at) => (at < start || IMPORT.test(line) ? '' : line));
  const wordings = lines.map((): Localized[] => []);
  for (const text of index.textsShownBy([path])) {
    const [en, ja = en] = (['en', 'ja'] as const).map((language) =>
      wordingIn(text, language)?.slice(0, MOST.lineLength),
    );
    if (!text.key || !ja) continue;
    for (const place of text.shownAt) {
      if (place.path === path) wordings[place.startLine - 1]?.push({ en: en ?? ja, ja });
    }
  }
  return { path, standing, lines, wordings };
}

/** What the team's maps point to, and what search finds for the question and for its rewording. */
export function likelyFiles(sources: Sources, quest: Quest): LikelyFile[] {
  return [...standingsOf(sources, quest)].map(([path, standing]) => read(sources, path, standing));
}
