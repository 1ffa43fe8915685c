import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DatabaseSyncInstance as Database } from '@photostructure/sqlite';
import { explain, Failure } from '../../base/failure.ts';
import { isSqlite, quoted, tablesIn } from '../../base/sqlite-files.ts';
import { temporaryFolder } from '../../package/scratch.ts';
import type { Cell } from '../../store/data-records.ts';
import { inTransaction } from '../../store/database.ts';
import type { Catalog, DataFile, Table } from './model.ts';
import { profileColumn, type Tally, tallyOf } from './profile.ts';
import { rowsOf } from './query.ts';
import { delimitedGrid, workbookGrids } from './reading/grids.ts';
import { readSheet, type Sheet, unusedName } from './reading/sheet.ts';

/** A table that has been put in the database. */
type Loaded = Omit<Table, 'file'>;

const ZIP_SIGNATURE = 'PK\x03\x04';
/** A call costs more than its row. With SQLite's 2,000 columns, this many still fit its 32,766 values. */
const ROWS_AT_ONCE = 16;

function freeName(database: Database, wanted: string): string {
  const words = wanted.normalize('NFKC').match(/[\p{L}\p{M}\d]+/gu) ?? ['data'];
  const taken: { name: string }[] = database.prepare('SELECT name FROM main.sqlite_schema').all();
  return unusedName(
    words.join('_').replace(/^(?=\d|sqlite_)/i, 't_'),
    taken.map(({ name }) => name),
  );
}

/** REAL even for whole numbers, so that `added / viewed` is a rate and not 0. */
function stored({ name, cells }: Sheet['columns'][number]): { name: string; type: string; cells: Cell[] } {
  const isNumeric =
    cells.some((cell) => typeof cell === 'number') &&
    !cells.some((cell) => typeof cell === 'string' && /^\d+$/.test(cell));
  return isNumeric
    ? { name, type: 'REAL', cells }
    : { name, type: 'TEXT', cells: cells.map((cell) => cell?.toString() ?? null) };
}

function insertSheet(database: Database, wanted: string, sheet: Sheet): Loaded {
  const name = freeName(database, wanted);
  const columns = sheet.columns.map(stored);
  const rowCount = columns[0]?.cells.length ?? 0;
  inTransaction(database, () => {
    database.exec(`CREATE TABLE ${quoted(name)} (${columns.map(({ name, type }) => `${quoted(name)} ${type}`)})`);
    const insertOf = (rows: number): ReturnType<Database['prepare']> =>
      database.prepare(`INSERT INTO ${quoted(name)} VALUES ${Array(rows).fill(`(${columns.map(() => '?')})`)}`);
    const insertMany = insertOf(ROWS_AT_ONCE);
    for (let from = 0; from < rowCount; from += ROWS_AT_ONCE) {
      const rows = Math.min(ROWS_AT_ONCE, rowCount - from);
      const values: Cell[] = [];
      for (let at = from; at < from + rows; at++) for (const { cells } of columns) values.push(cells[at] as Cell);
      (rows === ROWS_AT_ONCE ? insertMany : insertOf(rows)).run(...values);
    }
  });
  const profiles = columns.map(({ name, cells }) => profileColumn(name, tallyOf(cells)));
  return { name, caption: sheet.caption, warnings: sheet.warnings, rowCount, columns: profiles };
}

function copyTable(database: Database, given: string): Loaded {
  const name = freeName(database, given);
  const table = `main.${quoted(name)}`;
  database.exec(`CREATE TABLE ${table} AS SELECT * FROM given.${quoted(given)}`);
  const select = (what: string, rest = ''): ReturnType<Database['prepare']> =>
    database.prepare(`SELECT ${what} FROM ${table} ${rest}`);
  const columns = select('*')
    .columns()
    .map(({ name }) => profileColumn(name, rowsOf(select(`${quoted(name)}, count(*)`, 'GROUP BY 1')) as Tally));
  return { name, caption: '', warnings: [], rowCount: select('count(*) AS count').get().count, columns };
}

function copyDatabase(database: Database, bytes: Uint8Array): Loaded[] {
  using scratch = temporaryFolder();
  const copy = path.join(scratch.path, 'data.sqlite');
  writeFileSync(copy, bytes, { mode: 0o600 });
  database.prepare('ATTACH ? AS given').run(`${pathToFileURL(copy)}?immutable=1`);
  try {
    const tables: { name: string }[] = database.prepare(tablesIn('given')).all();
    return tables.map(({ name }) => copyTable(database, name));
  } finally {
    database.exec('DETACH given');
  }
}

/** A database that was copied while open keeps its latest rows in a second file, and would be read without them. */
function refuseUnsettled(source: string): void {
  if (!statSync(`${source}-wal`, { throwIfNoEntry: false })?.size) return;
  throw new Failure({
    en: 'Its latest rows are in a -wal file beside it. Close the program that writes to it, and pack again.',
    ja: '最新の行が -wal ファイルに残っています。書き込み中のプログラムを終了してから、パッケージを作り直してください。',
  });
}

/** Goes by what the file holds: people rename workbooks to .csv, and the reverse. */
async function loadFile(
  database: Database,
  file: DataFile,
  report: (error: unknown, sheet?: string) => void,
): Promise<Loaded[]> {
  const bytes = 'bytes' in file ? file.bytes : readFileSync(file.source);
  if ('source' in file) refuseUnsettled(file.source);
  if (isSqlite(bytes)) return copyDatabase(database, bytes);
  if (/\.(?:db|sqlite3?)$/i.test(file.name))
    throw new Failure({ en: 'It is not a SQLite database.', ja: 'SQLite のデータベースではありません。' });

  const isWorkbook = String.fromCharCode(...bytes.subarray(0, 4)) === ZIP_SIGNATURE || /\.xlsx$/i.test(file.name);
  const grids = isWorkbook ? await workbookGrids(bytes) : [delimitedGrid(bytes)];
  const used = grids.filter(({ rows }) => rows.length > 0);
  const stem = path.parse(file.name).name;
  return used.flatMap((grid) => {
    try {
      const sheet = readSheet(grid);
      return sheet ? insertSheet(database, used.length > 1 ? `${stem} ${grid.name}` : stem, sheet) : [];
    } catch (error) {
      report(error, grid.name);
      return [];
    }
  });
}

/** Copies each file's tables into the database. One that cannot be read does not hold up the rest. */
export async function loadFiles(database: Database, files: DataFile[]): Promise<Catalog> {
  const { tables, problems }: Catalog = { tables: [], problems: [] };
  for (const file of files) {
    const before = tables.length + problems.length;
    const report = (error: unknown, sheet?: string): void => {
      const { en, ja } = explain(error);
      const place = sheet ? `${file.name} (${sheet})` : file.name;
      problems.push({ en: `${place} could not be read. ${en}`, ja: `${place} を読み込めませんでした。${ja}` });
    };
    try {
      for (const loaded of await loadFile(database, file, report)) tables.push({ ...loaded, file: file.name });
      if (tables.length + problems.length === before)
        throw new Failure({ en: 'It holds no table.', ja: '表が入っていません。' });
    } catch (error) {
      report(error);
    }
  }
  return { tables, problems };
}
