import { z } from 'zod';
import type { LineRange } from '../../base/line-range.ts';
import type { ScreenText } from '../model.ts';
import { closeness } from '../paths.ts';
import type { IndexReader } from '../reader.ts';

const wordingRow = z.object({
  key: z.string().nullable(),
  language: z.string(),
  wording: z.string(),
  path: z.string(),
  line: z.int(),
});
const showingRow = z.object({ path: z.string(), line: z.int(), viaLayout: z.int() });
const idRow = z.object({ id: z.int() });

const toRange = ({ path, line }: { path: string; line: number }): LineRange => ({
  path,
  startLine: line,
  endLine: line,
});

/** A text in full. It is `definedAt` the place of the `quoted` wording, or else of its English one. */
export function screenText(reader: IndexReader, id: number, quoted?: string): ScreenText | undefined {
  const wordings = reader.rows(
    wordingRow,
    `SELECT key, language, wording, path, line FROM wordings JOIN texts ON texts.id = text JOIN files ON files.id = file
     WHERE text = ? ORDER BY language, wordings.id`,
    id,
  );
  const home = wordings.find(({ wording }) => wording === quoted) ?? wordings[0];
  if (!home) return undefined;
  const showings = reader.rows(
    showingRow,
    'SELECT path, line, viaLayout FROM showings JOIN files ON id = file WHERE text = ?',
    id,
  );
  return {
    ...(home.key !== null && { key: home.key }),
    wordings: Object.fromEntries(wordings.map(({ language, wording }) => [language, wording])),
    definedAt: toRange(home),
    shownAt: showings
      .sort((a, b) => a.viaLayout - b.viaLayout || closeness(b.path, home.path) - closeness(a.path, home.path))
      .map((showing) => ({ ...toRange(showing), ...(showing.viaLayout > 0 && { viaLayout: true }) })),
  };
}

export function allTexts(reader: IndexReader): ScreenText[] {
  return reader.rows(idRow, 'SELECT id FROM texts').flatMap(({ id }) => screenText(reader, id) ?? []);
}

export function textsShownBy(reader: IndexReader, paths: string[]): ScreenText[] {
  const ids = paths.flatMap((path) =>
    reader.rows(
      idRow,
      `SELECT text AS id FROM files JOIN showings ON file = files.id
       WHERE path >= ?1 AND path < ?1 || '0' AND (path = ?1 OR path > ?1 || '/') ORDER BY path, line`,
      path.replace(/\/$/, ''),
    ),
  );
  return [...new Set(ids.map(({ id }) => id))].flatMap((id) => screenText(reader, id) ?? []);
}
