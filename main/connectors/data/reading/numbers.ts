export type DecimalMark = '.' | ',';

/** Most numbers are, and need none of the rest. */
const PLAIN = /^[1-9]\d{0,14}$/;
const UNIT = /^[$¥€£] ?| ?(?:[$€£円%])$/;
const NEGATIVE = /^[-−▲△] ?(.+)$|^\((.+)\)$|^(.+)-$/;
// A leading zero marks a code, such as a postcode, that would be damaged as a number.
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': /^\+?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|(?=\.))(?:\.\d+)?(?:e[+-]\d+)?$/i,
  ',': /^\+?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:e[+-]\d+)?$/i,
};

/** The number that a spreadsheet would show as this text. 12% is 0.12, as it is in a spreadsheet. */
export function parseNumber(written: string, mark: DecimalMark): number | undefined {
  if (PLAIN.test(written)) return Number(written);
  const unitless = written.replace(UNIT, '');
  const negated = NEGATIVE.exec(unitless)?.slice(1).find(Boolean);
  const digits = negated?.replace(UNIT, '') ?? unitless;
  if (!DIGITS[mark].test(digits)) return undefined;
  const plain = digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.');
  const number = Number(plain);
  // So is a long identifier.
  if (Number.isNaN(number) || (/^\d+$/.test(plain) && !Number.isSafeInteger(number))) return undefined;
  const value = written.includes('%') ? Number((number / 100).toPrecision(15)) : number;
  return negated ? -value : value;
}
