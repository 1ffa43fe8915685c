import { counted, defineWords } from '../language/words.ts';

export const words = defineWords({
  en: {
    exportCsv: 'Export as CSV',
    rows: (count: number) => counted(count, 'row'),
    from: (files: string) => `From ${files}`,
    truncated: 'The query had more rows than can be kept. The table and its export hold only these.',
    chart: (title: string) => `Chart: ${title}. Its figures are in the table below.`,
    table: 'Table',
    queries: 'Queries',
  },
  ja: {
    exportCsv: 'CSV に書き出す',
    rows: (count) => `${count.toLocaleString('ja')} 行`,
    from: (files: string) => `出典: ${files}`,
    truncated: '保存できる行数を超えたため、表と書き出しには先頭の行だけが入っています。',
    chart: (title: string) => `グラフ: ${title}。数値は下の表にあります。`,
    table: '表',
    queries: 'クエリ',
  },
});
