import { Failure } from '../../../base/failure.ts';
import type { Localized } from '../../../base/language.ts';
import { shorten } from '../../../base/text.ts';
import type { Cell } from '../../../store/data-records.ts';
import { type DateOrder, mayStartWithYear, parseDate } from './dates.ts';
import { type DecimalMark, parseNumber } from './numbers.ts';

interface WrittenColumn {
  name: string;
  /** A number here was already one in the file. */
  cells: Cell[];
}

/** Its distinct texts that stand for a value, so that each is read once however often it occurs. */
type Spelled = WrittenColumn & { texts: string[] };

export interface TypedColumn extends WrittenColumn {
  warning?: Localized;
}

/** One way to read a column's text. */
type Reading = (text: string) => Cell | undefined;

const NO_VALUE = /^(?:n\/?a|nan|null|none|[-–—ー]|#(?:n\/a|div\/0!|value!|ref!|num!|name\?))$/i;
/** 4.10 comes after 4.9, and is not 4.1. Conversions are figures. */
const LABEL_COLUMN = /(?<!con)version|(?<!コン)バージョン/i;
const DATE_COLUMN = /(?:^|[\s_])date$|日付|年月日/i;
const EVIDENCE_PER_COLUMN = 2000;

const readDates =
  (order: DateOrder): Reading =>
  (text) =>
    parseDate(text.normalize('NFKC'), order);
const readNumbers =
  (mark: DecimalMark): Reading =>
  (text) =>
    parseNumber(text.normalize('NFKC'), mark);

const textsOf = ({ cells }: WrittenColumn): string[] =>
  [...new Set(cells)].filter((cell): cell is string => typeof cell === 'string' && !NO_VALUE.test(cell));

/** The readings that make sense of the most texts. */
function fittest(readings: Reading[], texts: string[]): Reading[] {
  const scores = readings.map((read) => texts.filter((text) => read(text) !== undefined).length);
  return readings.filter((_, at) => scores[at] === Math.max(...scores));
}

const AMBIGUOUS: Record<'date' | 'year' | 'number', Localized> = {
  year: {
    en: 'could start or end with the year. Write dates as 2026-01-31, or save the file as .xlsx.',
    ja: 'は、年が最初か最後か判断できません。日付を 2026-01-31 の形にするか、.xlsx で保存してください。',
  },
  date: {
    en: 'could start with the day or the month. Write dates as 2026-01-31, or save the file as .xlsx.',
    ja: 'は、日と月のどちらが先か判断できません。日付を 2026-01-31 の形にするか、.xlsx で保存してください。',
  },
  number: {
    en: 'could be a decimal or a number of thousands. Remove the thousands separators, or save the file as .xlsx.',
    ja: 'は、小数か桁区切りか判断できません。桁区切りを外すか、.xlsx で保存してください。',
  },
};

interface Candidates {
  kind: 'date' | 'number';
  readings: Reading[];
  /** Settles what a column's own values leave open. */
  narrow(readings: Reading[]): Reading[];
}

function typed(
  { texts, ...column }: Spelled,
  rowNumbers: number[],
  { kind, readings, narrow }: Candidates,
): TypedColumn | undefined {
  const best = fittest(readings, texts);
  const [read, rival] = (best.length > 1 ? narrow(best) : best) as [Reading, Reading?];
  if (!texts.some((text) => read(text) !== undefined) && !column.cells.some((cell) => typeof cell === 'number'))
    return undefined;
  const values = new Map(texts.map((text) => [text, read(text)]));
  const cells = column.cells.map((cell) =>
    typeof cell === 'string' ? (values.get(cell) ?? (values.has(cell) ? undefined : null)) : cell,
  );
  const fitting = cells.filter((cell) => typeof cell === (kind === 'date' ? 'string' : 'number'));
  if (fitting.length <= cells.filter((cell) => cell !== null).length / 2) return undefined;

  const place = (at: number): Localized => {
    const value = shorten(String(column.cells[at]), 40);
    return {
      en: `“${value}” in row ${rowNumbers[at]} of ${column.name}`,
      ja: `${column.name} の ${rowNumbers[at]} 行目の「${value}」`,
    };
  };
  const ambiguous = (text: string, doubt: Localized): Failure => {
    const { en, ja } = place(column.cells.indexOf(text));
    return new Failure({ en: `${en} ${doubt.en}`, ja: ja + doubt.ja });
  };
  const dates = kind === 'date' ? texts.filter((text) => values.get(text)) : [];
  if (dates[0] && mayStartWithYear(dates)) throw ambiguous(dates[0], AMBIGUOUS.year);
  const disputed = rival && texts.find((text) => values.get(text) !== rival(text));
  if (disputed) throw ambiguous(disputed, AMBIGUOUS[kind]);
  const strayAt = cells.indexOf(undefined);
  if (strayAt < 0) return { ...column, cells: cells as Cell[] };
  // Codes with a leading zero, and long identifiers, make a column of codes.
  if (cells.some((cell, at) => cell === undefined && /^\d+$/.test(String(column.cells[at])))) return undefined;
  const count = cells.filter((cell) => cell === undefined).length;
  return {
    ...column,
    cells: cells.map((cell, at) => (cell === undefined ? (column.cells[at] as Cell) : cell)),
    warning: {
      en: `${place(strayAt).en} is not a ${kind}, and was kept as text (${count} in all).`,
      ja: `${place(strayAt).ja}は${kind === 'date' ? '日付' : '数値'}ではないため、文字のまま読み込みました（計 ${count} 件）。`,
    },
  };
}

/** A date column that has lost its format holds Excel's count of days, which is 25569 on 1970-01-01. */
function fromDayCounts(column: TypedColumn): TypedColumn {
  const isDayCount = (cell: Cell): boolean =>
    cell === null || (Number.isInteger(cell) && Number(cell) > 25_569 && Number(cell) < 73_000);
  if (!DATE_COLUMN.test(column.name) || !column.cells.every(isDayCount) || !column.cells.some(Boolean)) return column;
  return {
    ...column,
    cells: column.cells.map(
      (cell) => cell && new Date((Number(cell) - 25_569) * 86_400_000).toISOString().slice(0, 10),
    ),
    warning: {
      en: `The numbers in ${column.name} were read as Excel’s dates.`,
      ja: `${column.name} の数値は Excel の日付として読み込みました。`,
    },
  };
}

/**
 * Makes numbers and dates of the columns that hold them. A spelling that fits two readings is settled by the rest of
 * its column, then by the rest of the sheet, and is otherwise refused.
 */
export function typeColumns(columns: WrittenColumn[], rowNumbers: number[], usualMark?: DecimalMark): TypedColumn[] {
  const measured = columns.map((column) =>
    LABEL_COLUMN.test(column.name) ? undefined : { ...column, texts: textsOf(column) },
  );
  const sheetTexts = measured.flatMap((column) => column?.texts.slice(0, EVIDENCE_PER_COLUMN) ?? []);
  const bySheet = (readings: Reading[]): Reading[] => fittest(readings, sheetTexts);
  const marks = { '.': readNumbers('.'), ',': readNumbers(',') };
  const numbers: Candidates = {
    kind: 'number',
    readings: Object.values(marks),
    narrow(readings) {
      const left = bySheet(readings);
      return left.length > 1 && usualMark ? [marks[usualMark]] : left;
    },
  };
  const dates: Candidates = {
    kind: 'date',
    readings: [readDates('day-first'), readDates('month-first')],
    narrow: bySheet,
  };
  return columns.map((column, at) => {
    const spelled = measured[at];
    if (!spelled) return column;
    return fromDayCounts(typed(spelled, rowNumbers, numbers) ?? typed(spelled, rowNumbers, dates) ?? column);
  });
}
