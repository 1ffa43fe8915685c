// A small model makes up a plausible number when its sources have none, and slips between millions and billions.
// A reader would see either beside a checked citation, so code looks for each figure in what the model had read.

/** Not the digits of a name, such as `AES256`. */
const FIGURE =
  /(?<afternoon>午後 ?)?(?<![A-Za-z\d.])(?<digits>\d+(?:[,_]\d{3})*(?:\.\d+)?)(?::00)?(?=(?<after>.{0,10}))/g;
const PRODUCT = /\d[\d_]*(?: \* \d[\d_]*)+/g;
const MAGNITUDES: [RegExp, number][] = [
  [/^ ?(?:thousand|千)/, 1e3],
  [/^ ?万/, 1e4],
  [/^ ?million/, 1e6],
  [/^ ?億/, 1e8],
  [/^ ?billion/, 1e9],
];
/** Code keeps a length of time in a smaller unit than a sentence does. */
const DURATIONS: [RegExp, number[]][] = [
  [/^[ -]?(?:second|秒)/, [1e3]],
  [/^[ -]?(?:minute|分)/, [60, 60e3]],
  [/^[ -]?(?:hour|時間)/, [60, 3600, 3600e3]],
  [/^[ -]?(?:day|日)/, [24, 86400, 86400e3]],
];
const PER_CENT = /^ ?(?:%|per ?cent)/;
const ALREADY_PER_CENT = /percent|pct|%/i;
const AFTERNOON = /^ ?p\.?m\b/i;
const ABOUT_A_TIME = /hour|time|clock|cron|\d:\d\d|時/i;

interface Figure {
  value: number;
  isAfternoon: boolean;
  /** The text that follows it, which holds its unit. */
  after: string;
}

const rounded = (value: number): number => Number(value.toPrecision(12));
const numberOf = (digits: string): number => Number(digits.replace(/[,_]/g, ''));

function figuresIn(text: string): Figure[] {
  return [...text.normalize('NFKC').matchAll(FIGURE)].map(
    ({ groups: { afternoon, digits = '', after = '' } = {} }) => ({
      value: rounded(numberOf(digits) * (MAGNITUDES.find(([word]) => word.test(after))?.[1] ?? 1)),
      isAfternoon: Boolean(afternoon) || AFTERNOON.test(after),
      after,
    }),
  );
}

function valuesOn(line: string): number[] {
  const products = (line.match(PRODUCT) ?? []).map((factors) =>
    factors.split(' * ').reduce((product, factor) => product * numberOf(factor), 1),
  );
  // In a table, a comma parts two numbers.
  const written = figuresIn(`${line} ${line.replaceAll(',', ' ')}`);
  return [...products, ...written.flatMap(({ value, isAfternoon }) => (isAfternoon ? [value, value + 12] : value))];
}

function isOn(line: string, { value, isAfternoon, after }: Figure): boolean {
  const readings = [
    value,
    ...(DURATIONS.find(([unit]) => unit.test(after))?.[1] ?? []).map((scale) => value * scale),
    ...(PER_CENT.test(after) && !ALREADY_PER_CENT.test(line) ? [value / 100] : []),
    ...(isAfternoon && ABOUT_A_TIME.test(line) ? [value + 12] : []),
  ];
  return valuesOn(line).some((found) => readings.map(rounded).includes(found));
}

/** For each figure of a sentence that is not the question's own, whether a text holds it, in any unit that code uses. */
export function figureChecks(sentence: string, question: string): ((text: string) => boolean)[] {
  const asked = valuesOn(question);
  return figuresIn(sentence)
    .filter(({ value }) => ![0, 1].includes(value) && !asked.includes(value))
    .map((figure) => (text) => text.split('\n').some((line) => isOn(line, figure)));
}

export function hasItsFigures(sentence: string, text: string, question = ''): boolean {
  return figureChecks(sentence, question).every((isIn) => isIn(text));
}
