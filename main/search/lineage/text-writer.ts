import { repositoryNameOf } from '../../workspace/layouts.ts';
import { baseNameOf } from '../paths.ts';
import type { Role } from '../roles.ts';
import type { Statements } from '../statements.ts';
import { termsOf } from '../words.ts';
import { handleOf } from './references.ts';
import type { Resource } from './resources/resource.ts';
import type { Lineage } from './scan.ts';
import { fixedParts, termsOfWording } from './wording.ts';

// Keys and the code that names them come in any order, so both wait on disk until the end.
const SCRATCH_TABLES = `
  CREATE TEMP TABLE keys (bundle TEXT, key TEXT, text INTEGER, PRIMARY KEY (bundle, key));
  CREATE TEMP TABLE handles (handle TEXT, repository TEXT, text INTEGER, PRIMARY KEY (handle, repository, text));
  CREATE TEMP TABLE aliases (alias TEXT, handle TEXT, repository TEXT);
  CREATE TEMP TABLE layouts (handle TEXT, repository TEXT, file INTEGER, PRIMARY KEY (handle, repository, file));
  CREATE TEMP TABLE refs (handle TEXT, repository TEXT, file INTEGER, line INTEGER, kind TEXT);
  CREATE TEMP TABLE hard_coded (handle TEXT, repository TEXT, file INTEGER, line INTEGER, language TEXT, wording TEXT);`;

const JOIN_KEYS_TO_CODE = `
  INSERT OR IGNORE INTO handles SELECT alias, repository, text FROM aliases JOIN handles USING (handle, repository);

  -- Code means its own repository's key. Only an accessor that matches none of those can mean a shared library's.
  INSERT OR IGNORE INTO showings
    SELECT handles.text, refs.file, refs.line, 0 FROM refs JOIN handles USING (handle)
    WHERE kind != 'layout' AND (handles.repository = refs.repository OR (kind = 'accessor' AND NOT EXISTS (
      SELECT 1 FROM handles AS own WHERE own.handle = refs.handle AND own.repository = refs.repository)));`;

// A wording that is also a key is already known as that key's text.
const UNKEYED_TEXTS = `
  SELECT file, line, language, wording FROM hard_coded WHERE NOT EXISTS (
    SELECT 1 FROM handles JOIN wordings USING (text)
    WHERE handle = hard_coded.handle AND repository = hard_coded.repository AND wordings.wording = hard_coded.wording)`;

const JOIN_LAYOUTS_TO_CODE = `
  INSERT OR IGNORE INTO showings
    SELECT showings.text, refs.file, refs.line, 1
    FROM refs JOIN layouts USING (handle, repository) JOIN showings ON showings.file = layouts.file
    WHERE kind = 'layout'`;

const WORDINGS_BY_PASSAGE = `
  SELECT (SELECT id FROM passages WHERE id >= firstPassage AND endLine >= showings.line ORDER BY id LIMIT 1) AS passage,
    group_concat(wording, ' ') AS shown
  FROM showings JOIN files ON files.id = showings.file JOIN texts ON texts.id = showings.text JOIN wordings USING (text)
  WHERE key NOT NULL AND NOT viaLayout GROUP BY passage ORDER BY passage`;

/** Stores on-screen texts, and links each to the code that shows it. */
export class TextWriter {
  readonly #sql: Statements;

  constructor(sql: Statements) {
    sql.database.exec(SCRATCH_TABLES);
    this.#sql = sql;
  }

  add(file: number, path: string, role: Role, { resource, aliases, references, hardCoded }: Lineage): void {
    const repository = repositoryNameOf(path) ?? '';
    if (resource) this.#addResource(file, repository, resource);
    if (role === 'layout') this.#sql.insert('layouts', handleOf(baseNameOf(path)), repository, file);
    for (const { alias, handle } of aliases) this.#sql.insert('aliases', alias, handle, repository);
    for (const { handle, line, by } of references) this.#sql.insert('refs', handle, repository, file, line, by);
    for (const { wording, line, language } of hardCoded) {
      this.#sql.insert('hard_coded', handleOf(wording), repository, file, line, language, wording);
    }
  }

  finish(): void {
    this.#sql.database.exec(JOIN_KEYS_TO_CODE);
    for (const { file, ...worded } of this.#sql.prepare(UNKEYED_TEXTS).iterate()) {
      const text = this.#sql.insert('texts', null, null);
      this.#addWording(text, file, worded);
      this.#sql.insert('showings', text, file, worded.line, 0);
    }
    this.#sql.database.exec(JOIN_LAYOUTS_TO_CODE);
    for (const { passage, shown } of this.#sql.prepare(WORDINGS_BY_PASSAGE).iterate()) {
      this.#sql.insert('shown_terms (rowid, terms)', passage, termsOf(fixedParts(shown).join(' ')));
    }
  }

  #addResource(file: number, repository: string, { bundle, entries }: Resource): void {
    for (const { key, ...worded } of entries) {
      let text = this.#sql.prepare('SELECT text FROM keys WHERE bundle = ? AND key = ?').get(bundle, key)?.text;
      if (text === undefined) {
        text = this.#sql.insert('texts', null, key);
        this.#sql.insert('keys', bundle, key, text);
        this.#sql.insert('handles', handleOf(key), repository, text);
      }
      this.#addWording(text, file, worded);
    }
  }

  #addWording(text: number, file: number, { language, wording, line }: Lineage['hardCoded'][number]): void {
    const id = this.#sql.insert('wordings', null, text, language, wording, file, line);
    this.#sql.insert('wording_terms (rowid, terms)', id, termsOfWording(wording).join(' '));
  }
}
