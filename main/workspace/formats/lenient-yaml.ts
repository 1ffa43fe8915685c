import { parseDocument } from 'yaml';
import { Unreadable } from '../files.ts';
import { isMap } from './is-map.ts';

export interface Fields {
  /** Every scalar is text, so that version 1.10 stays "1.10" and a date stays as written. */
  data: Record<string, unknown>;
  repairs: { line: number; message: string }[];
}

/** One key with the lines that belong to it. */
interface Entry {
  key: string;
  lines: string[];
  line: number;
}

const KEY = /^([\w.-]+)[ \t]*(?::(?!\/\/)|：)\s*(.*)$/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
/** A quote or bracket that never closes: there is no telling where the value was meant to end. */
const UNCLOSED = /^(?:"[^"]*|'[^']*|\[[^\]]*|\{[^}]*)$/;

function parse(source: string): { value?: unknown; fault?: string } {
  const document = parseDocument(source, { schema: 'failsafe', prettyErrors: false, logLevel: 'silent' });
  try {
    return document.errors[0] ? { fault: document.errors[0].message } : { value: document.toJS() };
  } catch (error) {
    // An unquoted glob such as *.ts parses as an alias, and fails only here.
    return { fault: (error as Error).message };
  }
}

function splitEntries(lines: string[], firstLine: number): Entry[] {
  const indent = lines.find((line) => !BLANK_OR_COMMENT.test(line))?.match(/^\s*/)?.[0] ?? '';
  const entries: Entry[] = [];
  lines.forEach((indented, at) => {
    const text = indented.startsWith(indent) ? indented.slice(indent.length) : indented;
    const [, key, rest = ''] = KEY.exec(text) ?? [];
    if (key) entries.push({ key, lines: [rest], line: firstLine + at });
    else if (entries.length > 0) entries.at(-1)?.lines.push(text.replace(/^\s+/, (space) => ' '.repeat(space.length)));
    else if (!BLANK_OR_COMMENT.test(text)) {
      throw new Unreadable(`Expected "field: value" here, but found "${text.trim()}".`, firstLine + at);
    }
  });
  return entries;
}

function recoverValue({ key, lines, line }: Entry): unknown {
  const { value, fault } = parse(`value: ${lines.join('\n')}`);
  if (isMap(value)) return value.value;

  const [first = '', ...rest] = lines;
  const body = rest.map((text) => text.trim()).filter((text) => !BLANK_OR_COMMENT.test(text));
  if (!first && body.every((text) => text.startsWith('- '))) {
    return body.map((text) => recoverValue({ key, lines: [text.slice(2)], line }));
  }
  if (!first && KEY.test(body[0] ?? '')) return recoverMap(splitEntries(rest, line + 1));
  const text = [first.replace(/^[|>][+-]?$/, ''), ...body].join(' ').trim();
  if (UNCLOSED.test(text)) {
    throw new Unreadable(`The ${text[0]} that opens "${key}" is never closed, so the YAML is invalid: ${fault}.`, line);
  }
  return text.replace(/^(["'])(.*)\1$|^\[([^[\]]*)\]$/, '$2$3');
}

function recoverMap(entries: Entry[]): Record<string, unknown> {
  return Object.fromEntries(entries.map((entry) => [entry.key, recoverValue(entry)]));
}

/** Reads a YAML map. Where it is invalid, each field is read alone, and one that still fails is taken as plain text. */
export function parseFields(source: string, firstLine = 1): Fields {
  const { value, fault } = parse(source);
  if (!fault && (isMap(value) || !value)) return { data: isMap(value) ? value : {}, repairs: [] };

  const lines = source.split('\n');
  const entries = splitEntries(lines, firstLine);
  const firstLines = new Map(entries.toReversed().map(({ key, line }) => [key, line]));
  const repairs = entries.flatMap(({ key, line, lines: own }) => {
    if (firstLines.get(key) !== line) {
      return { line, message: `"${key}" is given more than once. The last one is used.` };
    }
    if (isMap(parse(lines.slice(line - firstLine, line - firstLine + own.length).join('\n')).value)) return [];
    const cause = /:(?:\s|$)/.test(own[0] ?? '') ? 'holds an unquoted colon' : 'is not valid YAML';
    return {
      line,
      message: `"${key}" ${cause}. It was read as written, but other tools may refuse it: quote the value.`,
    };
  });
  return { data: recoverMap(entries), repairs };
}
