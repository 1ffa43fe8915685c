import { posix } from 'node:path';
import { plain } from '../../agents/offline/wording.ts';
import type { Language } from '../../base/language.ts';
import type { Catalog, ColumnProfile, Table } from '../../connectors/data/model.ts';
import type { AnswerData, Result } from '../../store/data-records.ts';
import type { Turn } from '../../store/records.ts';
import { skillsTriggered } from '../../workspace/matching.ts';
import type { Skill } from '../../workspace/model.ts';
import { Wording } from '../../workspace/wording.ts';

// What can honestly be said of data with no model: what there is.

const WORDS = {
  en: {
    lead: '**The data has not been analysed:** that takes an AI. This is what it holds.',
    title: (name: string, rows: string) => `${name}: ${rows} ${rows === '1' ? 'row' : 'rows'}`,
    columns: ['Column', 'Holds', 'Values', 'Distinct', 'Empty'],
    type: { number: 'numbers', date: 'dates', text: 'text' },
  },
  ja: {
    lead: '**データの分析は行っていません。** 分析には AI が必要です。データの中身は次のとおりです。',
    title: (name: string, rows: string) => `${name}: ${rows} 行`,
    columns: ['列', '種類', '値', '値の数', '空欄'],
    type: { number: '数値', date: '日付', text: '文字' },
  },
};

const ASKS_FOR_DATA =
  /\bdata ?sets?\b|\b(?:what|which) data (?:do|does|is|are) (?:we|you|there|available|in)\b|データセット|(?:どんな|どのような|何の)データが(?:あ|使え|入って)/i;

export function isAboutData({ question, skill }: Turn, skills: Skill[], fileNames: string[]): boolean {
  const called = skills.find(({ name }) => name === skill) ?? skillsTriggered(skills, question)[0];
  const wording = new Wording(question);
  const namesFile = fileNames.some((name) => wording.has(posix.parse(name).name));
  return namesFile || ASKS_FOR_DATA.test(question) || Boolean(called?.requires.includes('data'));
}

function valuesText({ type, values, distinct }: ColumnProfile): string {
  return type === 'text' ? [...values, ...(distinct > values.length ? ['…'] : [])].join(', ') : values.join(' – ');
}

function described({ name, file, caption, warnings, rowCount, columns }: Table, language: Language): Result {
  const words = WORDS[language];
  return {
    id: `table ${name}`,
    title: words.title(name, rowCount.toLocaleString(language)),
    columns: words.columns,
    rows: columns.map((column) => [
      column.name,
      words.type[column.type],
      valuesText(column),
      column.distinct,
      column.empty,
    ]),
    truncated: false,
    files: [file],
    warnings: [...(caption ? [{ en: caption, ja: caption }] : []), ...warnings],
  };
}

export function overview({ tables, problems }: Catalog, language: Language): AnswerData {
  const results = tables.map((table) => described(table, language));
  return {
    results,
    blocks: [
      ...(results.length > 0 ? [{ text: WORDS[language].lead }] : []),
      ...results.map(({ id }) => ({ result: id })),
      ...problems.map((problem) => ({ text: plain(problem[language]) })),
    ],
  };
}
