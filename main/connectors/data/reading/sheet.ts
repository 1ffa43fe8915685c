import { Failure } from '../../../base/failure.ts';
import type { Localized } from '../../../base/language.ts';
import { shorten } from '../../../base/text.ts';
import type { Cell } from '../../../store/data-records.ts';
import { type TypedColumn, typeColumns } from './columns.ts';
import { parseDate } from './dates.ts';
import { type DecimalMark, parseNumber } from './numbers.ts';

/** Cells as a file holds them, with null for an empty one. */
export interface Grid {
  name?: string;
  rows: Cell[][];
  /** Absent where the file's form does not suggest one. */
  usualMark?: DecimalMark;
}

export interface Sheet {
  columns: TypedColumn[];
  /** What was written above and below the table. */
  caption: string;
  warnings: Localized[];
}

interface Row {
  cells: Cell[];
  /** As a spreadsheet numbers it. */
  number: number;
}

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|[合総小]計|計)\s*(?:[:：]|[(（].*[)）])?$/i;
const UNIT = /^(?:[([（].{0,12}[)\]）]|[-$¥€£%円件人])$/;
const ROWS_SAMPLED = 200;

const filled = ({ cells }: Row): Cell[] => cells.filter((cell) => cell !== null);
const extent = ({ cells }: Row): number => cells.findLastIndex((cell) => cell !== null) + 1;
const upperMedian = (values: number[]): number => values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
const isRemark = (row: Row): boolean => filled(row).length === 1 && typeof filled(row)[0] === 'string';

/** The first row that is as wide as the table. A title is narrower, or has fewer cells. */
function headerIndex(rows: Row[]): number {
  const sample = rows.slice(0, ROWS_SAMPLED);
  const wide = sample.filter((row) => filled(row).length > 1);
  const body = wide.length > 1 ? wide : sample;
  const width = upperMedian(body.map(extent));
  const count = upperMedian(body.map((row) => filled(row).length));
  const isFull = (row: Row): boolean => filled(row).length >= Math.min(count, Math.max(2, count * 0.6));
  const at = rows.findIndex((row) => extent(row) >= width && isFull(row));
  // Where the last column has no name, that row is the first of the values, and the names are above it.
  const [above, found] = [rows[at - 1], rows[at]];
  return above && isFull(above) && !filled(above).some(isValue) && found && filled(found).some(isValue) ? at - 1 : at;
}

/** Notes under the table are set off from it by an empty row, or start with a mark. */
function footIndex(header: Row, rows: Row[]): number {
  if (filled(header).length === 1) return rows.length;
  const lastFull = rows.findLastIndex((row) => !isRemark(row));
  const at = rows.findIndex(
    (row, index) =>
      index > lastFull &&
      (row.number > (rows[index - 1] ?? header).number + 1 ||
        /^[#*※]|^(?:source|notes?|注|出典)[:：]/i.test(String(filled(row)[0]))),
  );
  return at < 0 ? rows.length : at;
}

function isValue(cell: Cell | undefined): boolean {
  const text = String(cell);
  return (parseNumber(text, '.') ?? parseDate(text, 'day-first') ?? parseDate(text, 'month-first')) !== undefined;
}

/** A row labelled as a total that has nothing else but figures. Left in, it would double every sum. */
function isTotal(row: Row): boolean {
  const label = row.cells.find((cell) => cell !== null);
  return TOTAL.test(String(label)) && !filled(row).some((cell, at) => at > 0 && /\p{L}{2}/u.test(String(cell)));
}

/** SQL tells neither names nor their capitals apart. */
export function unusedName(wanted: string, taken: string[]): string {
  const isTaken = (name: string): boolean => taken.some((each) => each.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}_${count}`;
  return name;
}

function checkShape(header: Row, rows: Row[]): void {
  if (header.cells[0] !== null && isValue(header.cells[0])) {
    throw new Failure({
      en: `Row ${header.number} holds values, not column names. Add a row of names above it.`,
      ja: `${header.number} 行目が列名ではなく値になっています。その上に列名の行を追加してください。`,
    });
  }
  const overlong = rows.find((row) => extent(row) > header.cells.length);
  if (overlong) {
    throw new Failure({
      en: `Row ${overlong.number} has more cells than there are column names. Put quotes around text that holds the separator.`,
      ja: `${overlong.number} 行目のセルが列名より多くなっています。区切り文字を含む値は " で囲んでください。`,
    });
  }
}

/** Finds the table in a grid as people lay them out. Undefined if the grid is empty. */
export function readSheet({ rows: written, usualMark }: Grid): Sheet | undefined {
  const all = written.map((cells, at) => ({ cells, number: at + 1 })).filter((row) => extent(row) > 0);
  const headerAt = Math.max(0, headerIndex(all));
  const header = all[headerAt];
  if (!header) return undefined;
  const below = all.slice(headerAt + 1).filter((row) => !row.cells.every((cell, at) => cell === header.cells[at]));
  // A row such as (yen), (%) under the names belongs to the header.
  const units =
    below[0]?.cells[0] === null && filled(below[0]).every((cell) => UNIT.test(String(cell)) && !isValue(cell))
      ? below.splice(0, 1)
      : [];
  const footAt = footIndex(header, below);
  const totals = new Set(below.slice(0, footAt).filter(isTotal));
  const rows = below.slice(0, footAt).filter((row) => !totals.has(row));
  checkShape(header, rows);

  const names: string[] = [];
  const named = header.cells.flatMap((heading, at) => {
    const cells = rows.map((row) => row.cells[at] ?? null);
    if (heading === null && cells.every((cell) => cell === null)) return [];
    const columnName = unusedName(String(heading ?? `column_${at + 1}`).replace(/\s+/g, ' '), names);
    names.push(columnName);
    return { name: columnName, cells };
  });
  const columns = typeColumns(
    named,
    rows.map(({ number }) => number),
    usualMark,
  );
  const totalRows = shorten([...totals].map(({ number }) => number).join(', '), 60);
  const totalsLeftOut = {
    en: `Totals were left out: row ${totalRows}.`,
    ja: `合計の行（${totalRows} 行目）は除きました。`,
  };
  return {
    columns,
    caption: shorten([...all.slice(0, headerAt), ...units, ...below.slice(footAt)].flatMap(filled).join(' '), 500),
    warnings: [...(totals.size > 0 ? [totalsLeftOut] : []), ...columns.flatMap(({ warning }) => warning ?? [])],
  };
}
