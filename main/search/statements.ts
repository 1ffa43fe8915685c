import type { StatementSyncInstance } from '@photostructure/sqlite';
import type { Database } from './schema.ts';

/** Prepares each statement once, so that SQL can be written where it is used. */
export class Statements {
  readonly #prepared = new Map<string, StatementSyncInstance>();

  constructor(readonly database: Database) {}

  prepare(sql: string): StatementSyncInstance {
    const statement = this.#prepared.get(sql) ?? this.database.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }

  /** Adds a row, unless its key is taken, and gives its id. */
  insert(table: string, ...values: (string | number | null)[]): number {
    const statement = this.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${'?,'.repeat(values.length - 1)}?)`);
    return Number(statement.run(...values).lastInsertRowid);
  }
}
