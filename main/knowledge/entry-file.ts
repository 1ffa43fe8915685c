import { stringify } from 'yaml';
import { z } from 'zod';
import { Failure } from '../base/failure.ts';
import { text as textField } from '../workspace/formats/field-types.ts';
import { parseDocument } from '../workspace/formats/front-matter.ts';
import type { Entry } from './entry.ts';
import { evidenceSchema, fingerprint } from './evidence.ts';
import { questionKey } from './questions.ts';

// A saved answer's Markdown file.

const FORMAT = 1;
const RECORD_OPENING = '<!-- evidence';
const HEADING = /^\s*# +(.+)\n/;
const DATE = /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)日?(?:[T ](\d\d?)(:\d\d.*))?/;

const optionalText = textField.transform((value) => value || undefined).optional();
const fieldsSchema = z.object({
  format: z.coerce.number().optional(),
  question: optionalText,
  title: optionalText,
  skill: optionalText,
  package: optionalText,
  version: optionalText,
  date: optionalText,
  updated: optionalText,
  evidence: optionalText,
});

/** Only year-first dates are read: 01/02/2026 is January to some authors and February to others. */
function isoDate(written: string): string {
  const [, year, month = '', day = '', hour, rest] = DATE.exec(written.normalize('NFKC')) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const time = hour && new Date(`${date}T${hour.padStart(2, '0')}${rest?.replace(' ', '')}`).toJSON();
  if (year && new Date(date).toJSON()?.startsWith(date)) return time || date;
  throw new Failure({
    en: `"${written}" is not read as a date. Write YYYY-MM-DD.`,
    ja: `「${written}」を日付として読めません。YYYY-MM-DD の形で書いてください。`,
  });
}

function evidenceIn(record: string): Entry['evidence'] {
  try {
    return evidenceSchema.parse(JSON.parse(record.slice(0, record.indexOf('-->'))));
  } catch {
    return 'damaged';
  }
}

/** The question is the `question` field, else the title, else the first heading, else `name`. */
export function parseEntry(name: string, markdown: string): Entry {
  const { data, body } = parseDocument(name, markdown);
  const fields = fieldsSchema.safeParse(data).data;
  if (!fields) {
    throw new Failure({
      en: 'Each field of its front matter should be one line of text.',
      ja: 'フロントマターの各項目は 1 行のテキストで書いてください。',
    });
  }
  if ((fields.format ?? FORMAT) > FORMAT) {
    throw new Failure({
      en: 'It was saved by a newer Jubako. Update the app to read it.',
      ja: '新しい Jubako で保存されています。アプリを更新してください。',
    });
  }
  // The field says that there is a record, so an answer that has lost it never passes for a person's page.
  const recordAt = fields.evidence ? body.lastIndexOf(RECORD_OPENING) : -1;
  const record = recordAt < 0 ? '' : body.slice(recordAt + RECORD_OPENING.length);
  const written = recordAt < 0 ? body : `${body.slice(0, recordAt)}${record.split('-->')[1] ?? ''}`;
  const named = fields.question ?? fields.title;
  const date = fields.updated ?? fields.date;
  return {
    question: named ?? HEADING.exec(written)?.[1]?.trim() ?? name,
    skill: fields.skill,
    package: fields.package,
    version: fields.version,
    date: date && isoDate(date),
    text: (named ? written : written.replace(HEADING, '')).trim(),
    evidence: fields.evidence ? evidenceIn(record) : undefined,
  };
}

export function formatEntry({ question, skill, package: name, version, date, text, evidence }: Entry): string {
  const fields = { format: FORMAT, question, skill, package: name, version, date, evidence: evidence && 'below' };
  // A comment ends at the first `-->`, and a pattern that was searched for may hold one.
  const record = evidence
    ? `\n${RECORD_OPENING}\n${JSON.stringify(evidence).replace(/[<>]/g, (sign) => (sign === '<' ? '\\u003c' : '\\u003e'))}\n-->\n`
    : '';
  return `---\n${stringify(fields, { lineWidth: 0 })}---\n\n${text.trim()}\n${record}`;
}

/** Legible, legal on every system, and the same for the same question. */
export function fileNameOf(entry: Entry): string {
  const words = entry.question
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['answer'];
  const start = [...words.join('-')].slice(0, 48).join('').replace(/-$/, '');
  return `${start}-${fingerprint(questionKey(entry), entry.package).slice(0, 6)}.md`;
}
