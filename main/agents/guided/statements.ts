import { formatRange, type LineRange } from '../../base/line-range.ts';

// A small model cannot be trusted to copy a path and its lines. It names a source by its number, and code writes the citation.

/** Something that the model is given to read, and the lines that it stands on. */
export interface Source {
  text: string;
  ranges: LineRange[];
}

/** Not the index in `items[1]`. */
const MARKER = /\s*(?<!\w)[[［【](\d+(?:\s*[,、]\s*\d+)*)[\]］】]/g;
/** The model is shown no line numbers, so it has made this one up. */
const LINE_NUMBER = / (?:at|on|in) lines? \d+(?:[-–]\d+)?/g;
const MAX_STATEMENT_LENGTH = 300;

export function numbered(sources: Source[]): string {
  return sources.map(({ text }, at) => `[${at + 1}] ${text}`).join('\n\n');
}

/** Up to `most` lines, each a sentence and then the number of a source that exists. */
export function statementsGrammar(sources: Source[], most: number): string {
  return [
    `root ::= statement ("\\n" statement){0,${most - 1}}`,
    `statement ::= [^\\n\\[\`#*. -] letter{8,${MAX_STATEMENT_LENGTH}} [.。] " [" source "]"`,
    // A full stop ends the sentence, unless it is inside a number or a name. Small models would otherwise run on.
    'letter ::= [^\\n\\[`.。] | "." [0-9A-Za-z]',
    `source ::= ${sources.map((_, at) => `"${at + 1}"`).join(' | ')}`,
  ].join('\n');
}

/** The lines of a reply, each with the lines of the sources that it names. A number that names none is dropped. */
export function readStatements(reply: string, sources: Source[]): Source[] {
  const statements = new Map<string, LineRange[]>();
  for (const line of reply.split('\n')) {
    const numbers = [...line.matchAll(MARKER)].flatMap(([, list = '']) => list.split(/[,、]/).map(Number));
    const ranges = numbers.flatMap((number) => sources[number - 1]?.ranges ?? []);
    const text = line.replace(MARKER, '').replace(LINE_NUMBER, '').trim();
    // Small models repeat themselves.
    if (/\p{L}/u.test(text)) statements.set(text, [...(statements.get(text) ?? []), ...ranges]);
  }
  return [...statements].map(([text, ranges]) => ({ text, ranges }));
}

export function citationsOf(ranges: LineRange[]): string {
  return [...new Set(ranges.map(formatRange))].map((citation) => `\`${citation}\``).join(' ');
}

export function asMarkdown(statements: Source[]): string {
  return statements.map(({ text, ranges }) => `${text} ${citationsOf(ranges)}`.trim()).join('\n\n');
}
