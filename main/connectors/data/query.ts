import { constants, type DatabaseSyncInstance as Database } from '@photostructure/sqlite';
import type { Cell } from '../../store/data-records.ts';
import type { DataLimits, Rows } from './model.ts';

const { SQLITE_OK, SQLITE_DENY, SQLITE_SELECT, SQLITE_READ, SQLITE_FUNCTION, SQLITE_RECURSIVE } = constants;
const READING: number[] = [SQLITE_SELECT, SQLITE_READ, SQLITE_FUNCTION, SQLITE_RECURSIVE];
const FORBIDDEN_FUNCTION = /^(?:load_extension|fts3_tokenizer)$/i;
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[\s\S]*?\*\//g;
/** SQLite would ignore it without a word, and the model would take it to have run. */
const SECOND_STATEMENT = /;\s*[^\s;]/;
const ONLY_SELECT = 'Only one SELECT statement can be run. Nothing can be written, attached or configured.';

/** Whole numbers too large for a double stay exact as text. */
function toCell(value: unknown): Cell {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Uint8Array) return `(${value.length} bytes)`;
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : (value as Cell);
}

export function* rowsOf(statement: ReturnType<Database['prepare']>): Generator<Cell[]> {
  statement.setReturnArrays(true);
  statement.setReadBigInts(true);
  for (const row of statement.iterate()) yield (row as unknown[]).map(toCell);
}

/** From here on the database can only be read, and no other can be opened. */
export function seal(database: Database, { resultCharacters }: DataLimits): void {
  // json_each and json_tree declare their tables on first use, which would be refused later.
  database.exec("SELECT 1 FROM json_each('[]'), json_tree('[]'); PRAGMA query_only = ON");
  database.limits.attach = 0;
  database.limits.length = resultCharacters * 20;
}

/** SQLite itself asks about each thing that a statement would do, so no spelling of it gets past. */
export function runQuery(database: Database, sql: string, limits: DataLimits): Rows {
  const tablesRead = new Set<string>();
  let isRefused = false;
  database.setAuthorizer((action, table, detail) => {
    if (action === SQLITE_READ && table) tablesRead.add(table);
    const isAllowed =
      READING.includes(action) && !(action === SQLITE_FUNCTION && FORBIDDEN_FUNCTION.test(detail ?? ''));
    isRefused ||= !isAllowed;
    return isAllowed ? SQLITE_OK : SQLITE_DENY;
  });

  try {
    const statement = database.prepare(sql);
    const columns = statement.columns().map(({ name }) => name);
    // VACUUM is the one statement that is not asked about in advance. It has no columns.
    if (columns.length === 0 || SECOND_STATEMENT.test(sql.replace(QUOTED_OR_COMMENT, ' ')))
      throw new Error(ONLY_SELECT);
    const rows: Cell[][] = [];
    let room = limits.resultCharacters;
    for (const row of rowsOf(statement)) {
      room -= JSON.stringify(row).length;
      if (rows.length === limits.rows || room < 0)
        return { columns, rows, truncated: true, tablesRead: [...tablesRead] };
      rows.push(row);
    }
    return { columns, rows, truncated: false, tablesRead: [...tablesRead] };
  } catch (error) {
    throw isRefused ? new Error(ONLY_SELECT) : error;
  }
}
