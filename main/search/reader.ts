import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Failure } from '../base/failure.ts';
import { isWithin } from './paths.ts';
import { ROLES, type Role } from './roles.ts';
import { openReadOnly } from './schema.ts';
import { Statements } from './statements.ts';

export interface IndexedFile {
  path: string;
  role: Role;
  branches: number;
  /** Its passages have consecutive ids from this one. */
  firstPassage: number;
  passageCount: number;
}

/** A set of files. `has` is by file id. */
export interface Scope {
  has: Uint8Array;
  size: number;
}

export interface Catalog {
  /** By id. */
  files: IndexedFile[];
  /** The id of each passage's file. */
  fileOfPassage: Uint32Array;
  everything: Scope;
}

type TermTable = 'passage_terms' | 'shown_terms' | 'wording_terms';

/** At most 8 MB. */
const MOST_IDS_KEPT = 1_000_000;
/** What a list takes up beyond its ids. */
const IDS_PER_KEY = 40;

const CATALOG = `
  SELECT json_group_array(json_array(path, role, branches, passageCount)) AS list,
    (SELECT count(*) FROM passages) AS passageTotal
  FROM (SELECT * FROM files ORDER BY id)`;
const fileList = z.array(z.tuple([z.string(), z.enum(ROLES), z.int().min(0), z.int().min(1)]));

const DAMAGED = new Failure({
  en: 'The package’s search index is damaged. Ask for the package to be built again.',
  ja: 'パッケージの検索インデックスが壊れています。パッケージの作り直しを依頼してください。',
});

function scopeOf(files: IndexedFile[], within?: string[]): Scope {
  const has = new Uint8Array(files.map(({ path }) => Number(isWithin(path, within))));
  return { has, size: has.reduce((size, one) => size + one, 0) };
}

/** Reads an index. The file is someone else's, so every row is checked on its way out. */
export class IndexReader {
  readonly #sql: Statements;
  /** The words that most files hold have the longest lists, and most questions hold some of them. */
  readonly #lists = new LRUCache<string, number[]>({
    maxSize: MOST_IDS_KEPT,
    sizeCalculation: (ids) => ids.length + IDS_PER_KEY,
  });
  #catalog: Catalog | undefined;
  #lastScope: (Scope & { key: string }) | undefined;

  constructor(file: string) {
    this.#sql = new Statements(openReadOnly(file));
  }

  rows<Row>(row: z.ZodType<Row>, sql: string, ...values: (string | number)[]): Row[] {
    return this.#sql
      .prepare(sql)
      .all(...values)
      .map((found) => row.parse(found));
  }

  /** The ids of the rows that hold a term, in order. */
  rowsWith(table: TermTable, term: string): readonly number[] {
    const key = `${table} ${term}`;
    const kept = this.#lists.get(key);
    if (kept) return kept;
    const ids = this.#readList(table, term);
    this.#lists.set(key, ids);
    return ids;
  }

  get catalog(): Catalog {
    this.#catalog ??= this.#readCatalog();
    return this.#catalog;
  }

  /** The files whose path starts with one of `within`. An agent asks for the same ones again and again. */
  scope(within: string[] | undefined): Scope {
    if (!within) return this.catalog.everything;
    const key = JSON.stringify(within);
    if (this.#lastScope?.key !== key) this.#lastScope = { key, ...scopeOf(this.catalog.files, within) };
    return this.#lastScope;
  }

  close(): void {
    this.#sql.database.close();
  }

  /** It crosses from SQLite as one value, which is far quicker than a row for each id. */
  #readList(table: TermTable, term: string): number[] {
    const asText = `"${term.replaceAll('"', '""')}"`;
    const { ids } = this.#sql.prepare(`SELECT json_group_array(rowid) AS ids FROM ${table}(?)`).get(asText);
    return JSON.parse(ids);
  }

  #readCatalog(): Catalog {
    const { list, passageTotal } = this.#sql.prepare(CATALOG).get();
    const fileOfPassage = new Uint32Array(passageTotal);
    let firstPassage = 0;
    const files = fileList.parse(JSON.parse(list)).map(([path, role, branches, passageCount], id) => {
      const file = { path, role, branches, firstPassage, passageCount };
      firstPassage += passageCount;
      fileOfPassage.fill(id, file.firstPassage, firstPassage);
      return file;
    });
    if (firstPassage !== passageTotal) throw DAMAGED;
    return { files, fileOfPassage, everything: scopeOf(files) };
  }
}
