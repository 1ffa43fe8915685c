import Papa from 'papaparse';
import { Failure } from '../../../base/failure.ts';
import { decodeText } from '../../../base/text.ts';
import type { Cell } from '../../../store/data-records.ts';
import type { Grid } from './sheet.ts';

const DELIMITERS = [',', '\t', ';', '|'];
/** Papa cuts the whole text before it stops at a number of rows, so it is given only the start. */
const SAMPLE = { rows: 50, characters: 200_000 };
const DECLARED_DELIMITER = /^"?sep=(.)"?(?=\n)/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with one.
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;
/** Around a table that was copied from a chat or a wiki, and under its header. */
const MARKDOWN_LINE = /^(?:(?:`{3,}|~{3,}) ?\w*|:?-{3,}:?)$/;

/** They are taken out of the bytes too, since their presence leads to a wrong guess at the encoding. */
function textWithoutColours(bytes: Uint8Array): string {
  const plain = Buffer.from(Buffer.from(bytes).toString('latin1').replace(COLOUR_CODE, ''), 'latin1');
  return decodeText(plain).replace(COLOUR_CODE, '');
}

/** A line of Markdown's own becomes an empty row, so that the others keep their numbers. */
function toRow(values: string[]): Cell[] {
  const cells = values.map(toCell);
  return cells.every((cell) => cell === null || MARKDOWN_LINE.test(String(cell))) ? [] : cells;
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (value instanceof Date) {
    // A workbook keeps times as fractions of a day, a hair off the second. A time with no day falls in 1899.
    const text = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19);
    return text.replace(/^1899-12-3\dT|T00:00:00$/, '').replace('T', ' ');
  }
  const text = String(value ?? '').trim();
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() : text || null;
}

/** The one that cuts the most rows to the same width. Papa's own guess is misled by titles and decimal commas. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE.characters), { delimiter, preview: SAMPLE.rows });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((each) => each === width).length + width / 1000));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

export function delimitedGrid(bytes: Uint8Array): Grid {
  const text = textWithoutColours(bytes);
  // With a stray NUL, other text is taken for UTF-16, and comes out as one long line.
  if (text.includes('\0') || (bytes.includes(0) && !text.includes('\n'))) {
    throw new Failure({
      en: 'It is not plain text, or holds a NUL character. Save it as CSV or .xlsx.',
      ja: 'テキストではないか、NUL 文字が含まれています。CSV か .xlsx で保存してください。',
    });
  }
  const body = text.replace(DECLARED_DELIMITER, '');
  const delimiter = DECLARED_DELIMITER.exec(text)?.[1] ?? delimiterOf(body);
  // Typed by hand, a quoted value often follows a space, where it would not count as quoted.
  const spaced = new RegExp(`("(?:[^"]|"")*")|(?<=[${delimiter.replace(/\W/, '\\$&')}]) +(?=")`, 'g');
  const tight = body.includes(`${delimiter} "`) ? body.replace(spaced, '$1') : body;
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  if (errors[0]) {
    const row = (errors[0].row ?? 0) + 1;
    throw new Failure({
      en: `Row ${row} has a quotation mark that is not closed properly.`,
      ja: `${row} 行目の引用符（"）が正しく閉じられていません。`,
    });
  }
  // Where decimals take a comma, Excel separates with semicolons.
  return { rows: data.map(toRow), usualMark: delimiter === ';' ? undefined : '.' };
}

export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const sheets = await readSheets(new Uint8Array(bytes).buffer).catch((cause: unknown) => {
    throw new Failure(
      {
        en: 'It is damaged, has a password, or is not an .xlsx workbook. Save it from Excel again.',
        ja: '壊れているか、パスワード付きか、.xlsx 形式ではありません。Excel で保存し直してください。',
      },
      { cause },
    );
  });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(toCell)), usualMark: '.' }));
}
