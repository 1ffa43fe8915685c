import { z } from 'zod';
import { defineTool, type Tool } from '../../agents/tools/tool.ts';
import type { DataSets } from '../../connectors/data/data-sets.ts';
import { DATA_LIMITS, type Rows } from '../../connectors/data/model.ts';
import { type Chart, chartSchema, type Result } from '../../store/data-records.ts';
import { resultText, rowsText } from './wording.ts';

const TOKENS_PER_CALL = 4000;
const MOST = { series: 6, bars: 60 };

/** Why these rows cannot be drawn like this without misleading. */
function objectionTo({ kind, x, y, series }: Chart, { columns, rows, truncated }: Rows): string | undefined {
  const valuesOf = (column?: string): unknown[] => rows.map((row) => row[columns.indexOf(column ?? '')]);
  const unknown = [x, ...y, ...(series ? [series] : [])].find((name) => !columns.includes(name));
  if (unknown) return `the result has no column ${unknown}`;
  if (truncated || rows.length === 0) return 'the result is empty or truncated';
  const isFigures = (values: unknown[]): boolean =>
    values.some((value) => typeof value === 'number') && !values.some((value) => typeof value === 'string');
  if (!y.map(valuesOf).every(isFigures)) return 'y must be numeric';
  if (series && (y.length > 1 || new Set(valuesOf(series)).size > MOST.series))
    return `series needs a single y and at most ${MOST.series} values`;
  if (kind === 'bar' && rows.length * y.length > MOST.bars) return `there would be more than ${MOST.bars} bars`;
  const groups = valuesOf(series);
  const points = new Set(valuesOf(x).map((value, at) => JSON.stringify([value, groups[at]])));
  return points.size < rows.length ? 'several rows share one x; aggregate them, or name a series' : undefined;
}

const sqlInput = z.object({
  sql: z.string().max(20_000),
  title: z.string().max(200).optional().describe('What the rows are, in the language of the reader’s question.'),
  chart: chartSchema.optional().describe('How to draw the rows, if a picture would help.'),
});

/** Adds each query's rows to `results`. */
export const runSqlTool = (dataSets: DataSets, results: Result[]): Tool<z.infer<typeof sqlInput>> =>
  defineTool({
    name: 'run_sql',
    description:
      `Runs one SQLite SELECT on the data sets, for up to ${DATA_LIMITS.rows} rows and ${DATA_LIMITS.queryMs / 1000} seconds. ` +
      'The app keeps the query and its rows under an id such as R1, and passes them to the analyst and the reader: ' +
      'report the id, and do not retype the rows. The reader sees the column names, so make them plain. ' +
      'In a table from a SQLite file, whole numbers divide to a whole number: multiply by 1.0 first.',
    input: sqlInput,
    step: ({ title }) => ({ kind: 'querying', subject: title }),
    async run({ sql, title, chart }, signal) {
      const { tables } = await dataSets.catalog();
      const found = await dataSets.query(sql, signal);
      const { tablesRead, ...rows } = found;
      const read = tables.filter(({ name }) => tablesRead.some((each) => each.toLowerCase() === name.toLowerCase()));
      const objection = chart && objectionTo(chart, found);
      const result: Result = {
        ...rows,
        id: `R${Math.max(0, ...results.map(({ id }) => Number(id.slice(1)))) + 1}`,
        title: title || rows.columns.join(', '),
        sql,
        chart: objection ? undefined : chart,
        files: [...new Set(read.map(({ file }) => file))],
        warnings: read.flatMap(({ warnings }) => warnings),
      };
      results.push(result);
      return { text: `${resultText(result, TOKENS_PER_CALL)}${objection ? `\nNo chart is drawn: ${objection}.` : ''}` };
    },
  });

export const readRowsTool = (results: Result[]): Tool<{ result: string; offset: number }> =>
  defineTool({
    name: 'read_rows',
    description: 'Reads more rows of a stored result.',
    input: z.object({ result: z.string(), offset: z.int().min(0).default(0) }),
    step: () => ({ kind: 'reading' }),
    run({ result: id, offset }) {
      const result = results.find((each) => each.id === id);
      if (!result) throw new Error(`There is no result ${id}.`);
      return { text: rowsText(result, offset, TOKENS_PER_CALL) || 'There are no more rows.' };
    },
  });
