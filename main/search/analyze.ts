import { posix } from 'node:path';
import { splitLines } from '../base/text.ts';
import { type Lineage, scanLineage } from './lineage/scan.ts';
import { definitionsIn, type ParsedDefinition } from './outline/definitions.ts';
import { passagesOf, type Span } from './passages.ts';
import { baseNameOf } from './paths.ts';
import { type Role, roleOf } from './roles.ts';
import { FIELD_MARKS } from './schema.ts';
import { termsOf } from './words.ts';

/** All that the index keeps about one file. It is plain data, so it can cross threads. */
export interface FileAnalysis {
  path: string;
  role: Role;
  /** How many conditions it holds: a measure of how much behaviour is decided there. */
  branches: number;
  /** `terms` are separated by spaces. */
  passages: (Span & { terms: string })[];
  definitions: ParsedDefinition[];
  lineage: Lineage;
}

const BRANCH = /\b(?:if|elif|else|guard|when|switch|case|catch|except)\b/g;
/** Of a data dump or a generated file, only the start is ranked. Grep still reads it all. */
const MOST_LINES_OF_DATA = 3000;

const markedTerms = (text: string, mark: string): string => termsOf(text).replace(/[^ ]+/g, `${mark}$&`);

function passagesWithTerms(path: string, lines: string[], definitions: ParsedDefinition[]): FileAnalysis['passages'] {
  const pathTerms = [
    markedTerms(posix.dirname(path).replace(/^repos\//, ''), FIELD_MARKS.folder),
    markedTerms(baseNameOf(path), FIELD_MARKS.fileName),
  ];
  return passagesOf(lines, definitions).map(({ startLine, endLine }) => {
    const defined = definitions.filter((one) => one.startLine >= startLine && one.startLine <= endLine);
    const terms = [
      termsOf(lines.slice(startLine - 1, endLine).join('\n')),
      markedTerms(defined.map(({ name }) => name).join(' '), FIELD_MARKS.definition),
      ...(startLine === 1 ? pathTerms : []),
    ];
    return { startLine, endLine, terms: terms.join(' ') };
  });
}

function rankedLines(text: string, role: Role, { resource }: Lineage): string[] {
  // Texts in a language that readers do not ask in, or mere names for texts, are found by their path alone.
  if (resource?.entries.length === 0) return [''];
  const lines = splitLines(text);
  return role === 'data' || role === 'generated' ? lines.slice(0, MOST_LINES_OF_DATA) : lines;
}

export function analyzeFile(path: string, text: string): FileAnalysis {
  const definitions = definitionsIn(path, text);
  const roleByPath = roleOf(path, text);
  const lineage = scanLineage(path, text, roleByPath, definitions);
  const role = lineage.resource ? 'translation' : roleByPath;
  const branches = role === 'source' ? (text.match(BRANCH)?.length ?? 0) : 0;
  const passages = passagesWithTerms(path, rankedLines(text, role, lineage), definitions);
  return { path, role, branches, passages, definitions, lineage };
}
