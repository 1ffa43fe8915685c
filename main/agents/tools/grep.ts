import { z } from 'zod';
import { ripgrep } from '../../base/ripgrep.ts';
import { TEXT_FOLDER } from '../../package/layout.ts';
import { ROLES, roleOf } from '../../search/roles.ts';
import { isAtOrUnder } from '../../workspace/layouts.ts';
import type { Area, Territory } from '../investigator/territory.ts';
import { defineTool, type Tool } from './tool.ts';

const MAX_SHOWN = 80;
const MAX_SHOWN_PER_FILE = 8;
const MAX_COLLECTED = 5000;
const FLAGS = ['--no-ignore', '--null', '--line-number', '--with-filename', '--smart-case', '--crlf'];
const LONG_LINES = ['--max-columns=300', '--max-columns-preview'];

const input = z.object({
  pattern: z.string().min(1).describe('A regular expression. Case matters only if it has a capital letter.'),
  path: z.string().optional().describe('A folder, file or glob to look in.'),
});

/** Matching lines by their number, by file. */
type Matches = Map<string, Map<number, string>>;

async function findMatches(territory: Territory, pattern: string, area: Area, signal: AbortSignal): Promise<Matches> {
  const { files } = territory.sources;
  const textCopies = files.hasTextCopies ? [TEXT_FOLDER] : [];
  const args = [...FLAGS, ...LONG_LINES, '--regexp', pattern, '--', ...area.roots, ...textCopies];
  const matches: Matches = new Map();
  let collected = 0;
  for await (const record of ripgrep(args, { cwd: files.root, separator: '\n', signal })) {
    const [, file = '', line, text = ''] = /^(.*?)\0(\d+):(.*)$/s.exec(record) ?? [];
    const isCopy = file.startsWith(TEXT_FOLDER);
    const path = isCopy ? file.slice(TEXT_FOLDER.length + 1) : file;
    if (!area.roots.some((root) => isAtOrUnder(path, root)) || !area.includes(path)) continue;
    const lines = matches.get(path) ?? new Map<number, string>();
    // A Shift_JIS file matches both as it is and as its copy. The copy is the legible one.
    if (isCopy || !lines.has(Number(line))) matches.set(path, lines.set(Number(line), text.trim()));
    if (++collected === MAX_COLLECTED) break;
  }
  return matches;
}

/** Code comes first. A key's hundred translations would otherwise crowd out the one line that uses it. */
const rankOf = (path: string): number => ROLES.indexOf(roleOf(path, ''));

export const grepTool = (territory: Territory): Tool<z.infer<typeof input>> =>
  defineTool({
    name: 'grep',
    description: 'Lists the lines that match a pattern. Use it for an exact name, or to find every use of one.',
    input,
    step: ({ pattern }) => ({ kind: 'searching', subject: pattern }),
    async run({ pattern, path }, signal) {
      const matches = await findMatches(territory, pattern, territory.area(path), signal);
      const all = [...matches]
        .sort(([a], [b]) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1))
        .map(([file, lines]) =>
          [...lines].map(([line, text]) => ({ path: file, startLine: line, endLine: line, text })),
        );
      const total = all.flat().length;
      if (total === 0) return { text: 'No line matches.' };
      const perFile = total > MAX_SHOWN ? Math.max(MAX_SHOWN_PER_FILE, MAX_SHOWN / all.length) : total;
      const shown = all.flatMap((lines) => lines.slice(0, perFile)).slice(0, MAX_SHOWN);
      const rows = shown.map((match) => `${match.path}:${match.startLine}\t${match.text}`);
      if (shown.length < total)
        rows.push(`${total - shown.length} or more lines are not shown. Narrow the pattern or the path.`);
      return { text: rows.join('\n'), shown: shown.map(({ text, ...range }) => range) };
    },
  });
