import type { LineRange } from '../base/line-range.ts';
import { isDocument } from '../search/document-kinds.ts';
import { normalizePath } from './files.ts';
import type { RepositoryRecord } from './manifest.ts';

interface Page {
  base: string;
  commit: string;
  /** Already encoded. */
  file: string;
  lines?: [number, number];
}

/** Markdown is shown rendered, with no lines to point at, unless the host is asked for its source. */
function gitHub({ base, commit, file, lines }: Page): string {
  return `${base}/blob/${commit}/${file}${lines ? `?plain=1#L${lines[0]}-L${lines[1]}` : ''}`;
}

function gitLab({ base, commit, file, lines }: Page): string {
  return `${base}/-/blob/${commit}/${file}${lines ? `?plain=1#L${lines.join('-')}` : ''}`;
}

function bitbucket({ base, commit, file, lines }: Page): string {
  return `${base}/src/${commit}/${file}${lines ? `#lines-${lines.join(':')}` : ''}`;
}

function bitbucketServer({ base, commit, file, lines }: Page): string {
  const project = base.replace(/(?:\/scm)?\/([^/]+)\/([^/]+)$/, '/projects/$1/repos/$2');
  return `${project}/browse/${file}?at=${commit}${lines ? `#${lines.join('-')}` : ''}`;
}

function azure({ base, commit, file, lines }: Page): string {
  const range = lines ? `&line=${lines[0]}&lineEnd=${lines[1] + 1}&lineStartColumn=1&lineEndColumn=1` : '';
  return `${base}?path=/${file}&version=GC${commit}${range}`;
}

/** By the address. A company's own server under any other name is taken to spell its links as GitHub does. */
const HOSTS: [RegExp, (page: Page) => string][] = [
  [/\/_git\//, azure],
  [/^https?:\/\/[^/]*gitlab/, gitLab],
  [/^https:\/\/bitbucket\.org\//, bitbucket],
  [/^https?:\/\/(?:[^/]*bitbucket|.*\/scm\/[^/]+\/[^/]+$)/, bitbucketServer],
];

/** Where a browser shows these lines as they were when packed. Lines from 0 mean the whole file. */
export function webLink(repositories: RepositoryRecord[], { path, startLine, endLine }: LineRange): string | undefined {
  const [top, name, ...within] = normalizePath(path)?.split('/') ?? [];
  const { webUrl, webFolder = '', commit } = repositories.find((repository) => repository.name === name) ?? {};
  if (top !== 'repos' || !webUrl || !commit) return undefined;
  const [, spell = gitHub] = HOSTS.find(([pattern]) => pattern.test(webUrl)) ?? [];
  const link = spell({
    base: webUrl,
    commit: encodeURIComponent(commit),
    file: [...webFolder.split('/').filter(Boolean), ...within].map(encodeURIComponent).join('/'),
    // A spreadsheet's or PDF's lines are those of its extracted text.
    lines: startLine > 0 && !isDocument(path) ? [startLine, endLine] : undefined,
  });
  // A space or a parenthesis would end a Markdown link.
  return URL.parse(link)?.href.replaceAll('(', '%28').replaceAll(')', '%29');
}
