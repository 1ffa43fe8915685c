import { shorten } from '../../base/text.ts';
import type { Cell } from '../../store/data-records.ts';
import type { ColumnProfile } from './model.ts';

/** A column's distinct values, each with the number of rows that hold it. */
export type Tally = Iterable<[value: Cell, count: number]>;
type Value = NonNullable<Cell>;

/** A column with no more values than this has them all listed, which saves a query to learn their spelling. */
const LISTED_IN_FULL = 15;
const EXAMPLES = 3;
const DATE = /^\d{4}-\d\d-\d\d/;

const brief = (value: Value): Value => (typeof value === 'string' ? shorten(value, 40) : value);

export function tallyOf(cells: Cell[]): Tally {
  const tally = new Map<Cell, number>();
  for (const cell of cells) tally.set(cell, (tally.get(cell) ?? 0) + 1);
  return tally;
}

/** Keeps only a few values as it goes: a column may have millions. */
export function profileColumn(name: string, tally: Tally): ColumnProfile {
  const ranges = new Map<ColumnProfile['type'], { rows: number; least: Value; greatest: Value }>();
  const commonest: { value: Value; count: number }[] = [];
  let [empty, filled, distinct] = [0, 0, 0];
  for (const [value, count] of tally) {
    if (value === null) {
      empty = count;
      continue;
    }
    filled += count;
    distinct++;
    commonest.splice(commonest.findLastIndex((each) => each.count >= count) + 1, 0, { value, count });
    commonest.splice(LISTED_IN_FULL);
    const type = typeof value === 'number' ? 'number' : DATE.test(value) ? 'date' : 'text';
    const range = ranges.get(type) ?? { rows: 0, least: value, greatest: value };
    range.rows += count;
    if (value < range.least) range.least = value;
    if (value > range.greatest) range.greatest = value;
    ranges.set(type, range);
  }
  const [type = 'text', range] = [...ranges].find(([, { rows }]) => rows > filled / 2) ?? [];
  const values =
    range && type !== 'text'
      ? [range.least, range.greatest]
      : commonest.slice(0, distinct > LISTED_IN_FULL ? EXAMPLES : distinct).map(({ value }) => value);
  return { name, type, empty, distinct, values: values.map(brief) };
}
