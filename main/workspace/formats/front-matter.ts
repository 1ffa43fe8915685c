import matter from 'gray-matter';
import { z } from 'zod';
import { Unreadable, type WorkspaceFiles } from '../files.ts';
import { type Fields, parseFields } from './lenient-yaml.ts';

/** A file of fields, with or without a Markdown body. */
export interface Document {
  path: string;
  text: string;
  data: Record<string, unknown>;
  body: string;
  /** The line of the file on which `body` starts. */
  bodyLine: number;
}

const OPENING = /^---[ \t]*(\w*)[ \t]*\n/;
const FIELD_LINE = /^[^\S\n]*"?[\w.-]+"?\s*[:：]/m;

/** gray-matter's time grows with the square of a run of blank lines. */
const ENDLESS_BLANK = /\S\s{1000}/;

function refuseToRun(): never {
  throw new Unreadable('Front matter written in JavaScript is never run. Write it as YAML.');
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function bodyOnly(path: string, text: string): Document {
  return { path, text, data: {}, body: text, bodyLine: 1 };
}

export function parseDocument(path: string, text: string): Document & Pick<Fields, 'repairs'> {
  const trimmed = text.trimStart();
  const plain = { ...bodyOnly(path, text), repairs: [] };
  const language = OPENING.exec(trimmed)?.[1]?.toLowerCase();
  if (language === undefined) return plain;

  const firstLine = lineAt(text, text.length - trimmed.length);
  const closing = trimmed.indexOf('\n---');
  // Without a field, the dashes are a horizontal rule.
  const block = trimmed.slice(trimmed.indexOf('\n'), closing < 0 ? undefined : closing);
  if (!language && block.trim() && !FIELD_LINE.test(block)) return plain;
  if (closing < 0) throw new Unreadable('The front matter is never closed. Add a line of "---" after it.', firstLine);
  if (ENDLESS_BLANK.test(`-${block}`))
    throw new Unreadable('The front matter has a very long gap. Remove it.', firstLine);
  if (!/^(?:|ya?ml|json|js|javascript)$/.test(language)) {
    throw new Unreadable(`Front matter in "${language}" cannot be read. Write it as YAML.`, firstLine);
  }

  let fields: Fields = { data: {}, repairs: [] };
  const yaml = (source: string): object => {
    fields = parseFields(source, firstLine);
    return fields.data;
  };
  // gray-matter evaluates `---js` unless that engine is replaced. Passing options also turns off its cache,
  // which would hide an error the second time that a file is read.
  const engines = { yaml, json: yaml, JSON: yaml, javascript: refuseToRun };
  const body = matter({ content: trimmed }, { engines }).content.replace(/^-*[ \t]*\n/, '');
  return { path, text, ...fields, body, bodyLine: lineAt(text, text.length - body.length) };
}

export function readDocument(files: WorkspaceFiles, path: string): Document {
  const { repairs, ...document } = parseDocument(path, files.text(path));
  for (const { line, message } of repairs) files.warn(path, line, message);
  return document;
}

/** The line on which a field is written, else the first. */
export function lineOfField({ text }: Pick<Document, 'text'>, field: string): number {
  const isField = (line: string): boolean =>
    /^[^:：]*(?=[:：])/
      .exec(line)?.[0]
      .trim()
      .replace(/^["']|["']$/g, '') === field;
  return Math.max(text.split('\n').findIndex(isField), 0) + 1;
}

/** The fields that fit `shape`. One that does not is reported and left out, so that the rest of the file still counts. */
export function fieldsOf<Shape extends z.ZodRawShape>(
  files: WorkspaceFiles,
  document: Pick<Document, 'path' | 'text' | 'data'>,
  shape: Shape,
  report: 'warn' | 'error' = 'warn',
): Partial<z.infer<z.ZodObject<Shape>>> {
  const fitting = Object.entries(shape).flatMap(([field, schema]) => {
    const value = document.data[field];
    if (value === undefined || value === null || value === '') return [];
    const result = z.safeParse(schema, value);
    if (result.success) return [[field, result.data]];
    const { message, path = [] } = result.error.issues[0] ?? {};
    const cause = path.length > 0 ? `check its "${path.join('.')}" (${message})` : `it should be ${message}`;
    const outcome = report === 'warn' ? 'is ignored' : 'cannot be used';
    files[report](document.path, lineOfField(document, field), `"${field}" ${outcome}: ${cause}.`);
    return [];
  });
  return Object.fromEntries(fitting);
}
