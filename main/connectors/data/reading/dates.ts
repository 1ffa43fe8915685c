/** Whether 01/02/2024 starts with the day or the month. */
export type DateOrder = 'day-first' | 'month-first';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const YEAR_BEFORE_ERA: Record<string, number> = { 令和: 2018, R: 2018, 平成: 1988, H: 1988, 昭和: 1925, S: 1925 };

const TIME =
  /(?:T|,? +|(?<=日))(午前|午後)? ?(\d{1,2})[:時](\d\d)分?(?::?(\d\d)(\.\d+)?秒?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +| ?\([月火水木金土日]\)/i;
const YEAR_FIRST = /^(?:(\d{4})|(令和|平成|昭和|[RHS]) ?(\d\d?|元))([-/.]|年) ?(\d\d?)(?:\4|月) ?(\d\d?)日?$/;
// With dots, a short year would make a date of the version number 4.11.10.
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<!\.)\d\d|(?<=^\d\d\.\d\d\.)\d\d)$/;
const SHORT_YEAR_FIRST = /^(\d\d)([-/.])(?:0?[1-9]|1[0-2])\2([0-2]?\d|3[01])(?!\d)/;
const DAY_THEN_NAME = /^(?<day>\d\d?)(?:st|nd|rd|th)?[- ](?<name>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;

const pad = (value: number | string): string => String(value).padStart(2, '0');

/** Two digits are read as Excel reads them. */
function fullYear(written = ''): number {
  const year = Number(written);
  return written.length > 2 ? year : year + (year < 30 ? 2000 : 1900);
}

function yearMonthDay(text: string, order: DateOrder): [number, number, number] | undefined {
  const first = YEAR_FIRST.exec(text);
  if (first) {
    const [, year, era = '', ofEra, , month, day] = first;
    return [Number(year ?? (YEAR_BEFORE_ERA[era] ?? 0) + (Number(ofEra) || 1)), Number(month), Number(day)];
  }
  const last = YEAR_LAST.exec(text);
  if (last) {
    const [, left, separator, right, year] = last;
    const isDayFirst = separator === '.' || order === 'day-first';
    return [fullYear(year), Number(isDayFirst ? right : left), Number(isDayFirst ? left : right)];
  }
  const { day, name, year } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
  if (!name) return undefined;
  return [fullYear(year), MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1, Number(day)];
}

function clockTime([
  ,
  halfJa,
  hours,
  minutes,
  seconds = '00',
  fraction = '',
  half,
  zone = '',
]: RegExpExecArray): string {
  const marker = halfJa ?? half;
  const hour = marker ? (Number(hours) % 12) + (/午後|PM/i.test(marker) ? 12 : 0) : Number(hours);
  const offset = zone.replace(/^(?:Z|UTC)$/i, '').replace(/^([+-]\d\d)(\d\d)$/, '$1:$2');
  return `${pad(hour)}:${minutes}:${seconds}${fraction.replace(/^\.0+$/, '')}${offset}`;
}

/** In Japan, 26/01/05 starts with the year. A column's dates are taken to end with it only if their ends vary less. */
export function mayStartWithYear(dates: string[]): boolean {
  const matches = dates.map((text) => SHORT_YEAR_FIRST.exec(text.normalize('NFKC')));
  const variety = (group: number): number => new Set(matches.map((match) => match?.[group])).size;
  return matches.every(Boolean) && variety(1) <= variety(3);
}

/** A date in the form that SQLite's date functions read, or undefined if the text is not a date in this order. */
export function parseDate(written: string, order: DateOrder): string | undefined {
  const text = written.replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const parts = yearMonthDay(text.slice(0, time?.index), order);
  if (!parts) return undefined;
  const [year, month, day] = parts;
  if (new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1) return undefined;
  return `${year}-${pad(month)}-${pad(day)}${time ? ` ${clockTime(time)}` : ''}`;
}
