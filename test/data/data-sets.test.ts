import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import Encoding from 'encoding-japanese';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { forkChild } from '../../main/base/processes.ts';
import { toCsv } from '../../main/connectors/data/csv.ts';
import { DataSets } from '../../main/connectors/data/data-sets.ts';
import { loadFiles } from '../../main/connectors/data/load.ts';
import { DATA_LIMITS } from '../../main/connectors/data/model.ts';
import { runQuery } from '../../main/connectors/data/query.ts';
import { DIST } from '../support/folders.ts';
import { folderWith } from '../support/harness.ts';

const CLEAN = '日付,店舗,金額\n2026-01-05,渋谷,1200.5\n2026-01-13,新宿,900\n';
const ROWS = [
  ['2026-01-05', '渋谷', 1200.5],
  ['2026-01-13', '新宿', 900],
];

async function load(content, name = 'sales.csv') {
  const database = new DatabaseSync(':memory:');
  onTestFinished(() => database.close());
  const catalog = await loadFiles(database, [{ name, bytes: Buffer.from(content) }]);
  return { ...catalog, ...(catalog.tables[0] && runQuery(database, 'SELECT * FROM sales', DATA_LIMITS)) };
}

function workbook(rows) {
  const cell = (value, at, row) =>
    `<c r="${'ABC'[at]}${row}" ${typeof value === 'number' ? `><v>${value}</v>` : `t="inlineStr"><is><t>${value}</t></is>`}</c>`;
  const data = rows.map(
    (cells, at) => `<row r="${at + 1}">${cells.map((value, column) => cell(value, column, at + 1)).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': Buffer.from(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="S" sheetId="1" r:id="s"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': Buffer.from(
      `<Relationships><Relationship Id="s" Type="${relations}/worksheet" Target="worksheets/s.xml"/></Relationships>`,
    ),
    'xl/worksheets/s.xml': Buffer.from(`<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`),
  });
}

describe('a spreadsheet as people save it', () => {
  test.each([
    ['clean', CLEAN],
    ['Shift_JIS', Encoding.convert(Encoding.stringToCode(CLEAN), 'SJIS', 'UNICODE')],
    ['semicolons', '日付;店舗;金額\r\n05.01.2026;渋谷;1.200,5\r\n13.01.2026;新宿;900\r\n'],
    [
      'a title, empty rows, a total and a note',
      `売上,,\n,,\n${CLEAN.replace('.5\n', '.5\n\n')}合計,,2100.5\n\n税込,,\n`,
    ],
    ['Japanese dates and yen', '日付,店舗,金額\n2026年1月5日(月),渋谷,"¥1,200.5"\n令和8年1月13日,新宿,９００円\n'],
    ['American dates', '日付\t店舗\t金額\n1/5/2026\t渋谷\t1200.5\n1/13/26\t新宿\t900\n'],
    ['short years, day first', '日付,店舗,金額\n05/01/26,渋谷,1200.5\n13/01/26,新宿,900\n'],
    ['a total with a remark', `${CLEAN}合計（税込）,,2100.5\n`],
    ['month names', '日付, 店舗, 金額\n"Jan 5, 2026", "渋谷", 1200.5\n13-Jan-26, 新宿, 900\n'],
    ['a row of units and Excel’s day counts', '日付,店舗,金額\n,,(円)\n46027,渋谷,1200.5\n46035,新宿,900\n'],
    ['in a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    [
      'a Markdown table',
      CLEAN.replace(/.+/g, (row) => `| ${row.replaceAll(',', ' | ')} |`).replace('\n', '\n|---|---|---:|\n'),
    ],
    ['with a terminal’s colours', CLEAN.replace(/[^,\n]+/g, '\x1b[1;32m$&\x1b[0m')],
    ['a workbook', workbook([['売上'], ['日付', '店舗', '金額'], ...ROWS])],
  ])('%s loads the same', async (_, content) => {
    expect(await load(content)).toMatchObject({ problems: [], columns: ['日付', '店舗', '金額'], rows: ROWS });
  });

  test.each([
    ['day,n\n01/02/2026,1\n', /“01\/02\/2026” in row 2 of day could start with the day or the month/],
    ['日付,n\n26/01/05,1\n26/01/31,2\n', /“26\/01\/05” in row 2 of 日付 could start or end with the year/],
    ['a;n\nx;1.234\n', /“1.234” in row 2 of n could be a decimal/],
    ['a,n\n"x,1\ny,2\n', /Row 2 has a quotation mark/],
    ['a,n\nx,1\ny,2\nz,z,3\n', /Row 4 has more cells/],
    ['2026-01-05,1\n2026-01-06,2\n', /Row 1 holds values/],
    ['shop,n\n渋谷\0,12\n', /NUL character/],
    ['\n\n', /no table/],
  ])('%j is refused with its cause', async (content, cause) => {
    expect((await load(content)).problems[0].en).toMatch(cause);
  });

  test('a long sheet keeps every row, in order', async () => {
    const rows = Array.from({ length: 37 }, (_, at) => [`shop ${at}`, at]);
    expect((await load(`shop,n\n${rows.join('\n')}`)).rows).toEqual(rows);
  });

  test('a stray word among numbers is kept, with a warning', async () => {
    const { rows, tables } = await load('a,n\nx,1\ny,about 2\nz,3\n');
    expect(rows.map(([, n]) => n)).toEqual([1, 'about 2', 3]);
    expect(tables[0].warnings[0].en).toContain('“about 2” in row 3 of n');
  });

  test('a last column with no name does not make a header of the first row', async () => {
    expect(await load('shop,yen,\nA,100,110\nB,200,220\n')).toMatchObject({
      columns: ['shop', 'yen', 'column_3'],
      rows: [
        ['A', 100, 110],
        ['B', 200, 220],
      ],
    });
  });

  test('codes, long ids and versions stay text', async () => {
    const { rows } = await load(
      'zip,id,version\n0600001,12345678901234567890,4.10\n1500002,12345678901234567891,4.9\n',
    );
    expect(rows).toEqual([
      ['0600001', '12345678901234567890', '4.10'],
      ['1500002', '12345678901234567891', '4.9'],
    ]);
  });

  test('a column of conversions holds figures, though its name has “version” in it', async () => {
    const { rows } = await load('appVersion,conversions,コンバージョン率\n4.10,"1,200",12%\n4.9,900,9%\n');
    expect(rows).toEqual([
      ['4.10', 1200, 0.12],
      ['4.9', 900, 0.09],
    ]);
  });

  test('a SQLite file that is still being written is refused, and not read without its latest rows', async () => {
    const source = path.join(folderWith(), 'shop.db');
    const [writing, database] = [new DatabaseSync(source), new DatabaseSync(':memory:')];
    writing.exec('CREATE TABLE sales (yen); PRAGMA journal_mode = WAL; INSERT INTO sales VALUES (3)');
    const catalog = await loadFiles(database, [{ name: 'shop.db', source }]);
    for (const each of [writing, database]) each.close();
    expect(catalog).toMatchObject({ tables: [], problems: [{ en: expect.stringContaining('-wal file') }] });
  });

  test('a sheet and a SQLite table are described alike', async () => {
    const file = path.join(folderWith(), 'shop.db');
    const made = new DatabaseSync(file);
    made.exec(`CREATE TABLE sales (day, shop, yen);
      INSERT INTO sales VALUES ('2026-01-13', 'b', 900), ('2026-01-05', 'a', 1200), (NULL, 'b', 900)`);
    made.close();
    const sheet = await load('day,shop,yen\n2026-01-13,b,900\n2026-01-05,a,1200\n,b,900\n');
    for (const { tables } of [sheet, await load(readFileSync(file), 'shop.db')]) {
      expect(tables[0].rowCount).toBe(3);
      expect(tables[0].columns).toEqual([
        { name: 'day', type: 'date', empty: 1, distinct: 2, values: ['2026-01-05', '2026-01-13'] },
        { name: 'shop', type: 'text', empty: 0, distinct: 2, values: ['b', 'a'] },
        { name: 'yen', type: 'number', empty: 0, distinct: 2, values: [900, 1200] },
      ]);
    }
  });

  test('a SQLite file gives its tables', async () => {
    const file = path.join(folderWith(), 'shop.db');
    const made = new DatabaseSync(file);
    made.exec("PRAGMA journal_mode = WAL; CREATE TABLE sales (shop, yen); INSERT INTO sales VALUES ('渋谷', 3)");
    made.close();
    expect(await load(readFileSync(file), 'shop.db')).toMatchObject({ problems: [], rows: [['渋谷', 3]] });
  });
});

describe('a query', () => {
  const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

  function open(limits = {}) {
    const files = () => [{ name: 'sales.csv', bytes: Buffer.from(CLEAN) }];
    const dataSets = new DataSets({ spawn: forkChild, paths: { program: DIST } }, files, { ...DATA_LIMITS, ...limits });
    onTestFinished(() => dataSets.close());
    return (sql) => dataSets.query(sql, new AbortController().signal);
  }

  test('cannot write or reach another file', async () => {
    const query = open();
    const file = path.join(folderWith(), 'other.db');
    for (const sql of [
      'DELETE FROM sales RETURNING *',
      'CREATE TEMP TABLE more (a)',
      `ATTACH '${file}' AS other`,
      `VACUUM INTO '${file}'`,
      'PRAGMA query_only = OFF',
      'SELECT * FROM pragma_database_list',
      `SELECT load_extension('${file}')`,
      'SELECT 1; DROP TABLE sales',
    ])
      await expect(query(sql), sql).rejects.toThrow('Only one SELECT');
    expect(existsSync(file)).toBe(false);
    expect((await query('SELECT * FROM sales; -- all')).rows).toEqual(ROWS);
    expect((await query("SELECT value FROM json_each('[7]')")).rows).toEqual([[7]]);
  });

  test('is cut at the row limit', async () => {
    const { rows, truncated } = await open()(`${ENDLESS} SELECT i FROM n`);
    expect([rows.length, truncated]).toEqual([1000, true]);
  });

  test.each([
    [{ queryMs: 1500 }, 'SELECT count(*) FROM n', '1.5 seconds'],
    [{ megabytes: 250 }, 'SELECT randomblob(100000) FROM n ORDER BY 1', '250 MB'],
  ])('is killed at %j, and the next one works', async (limits, select, limit) => {
    const query = open(limits);
    await expect(query(`${ENDLESS} ${select}`)).rejects.toThrow(limit);
    expect((await query('SELECT count(*) FROM sales')).rows).toEqual([[2]]);
  });
});

test('exported text cannot become a formula, and numbers stay numbers', () => {
  expect(
    toCsv(
      ['=名前', 'n'],
      [
        ['@a\nb', -1],
        [' ＝1', null],
      ],
    ),
  ).toBe(`\uFEFF"'=名前","n"\r\n"'@a\nb",-1\r\n"' ＝1",\r\n`);
});
