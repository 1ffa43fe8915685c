import { z } from 'zod';
import { localizedSchema } from './language-records.ts';

export const cellSchema = z.union([z.string(), z.number(), z.null()]);
export type Cell = z.infer<typeof cellSchema>;

/** Names columns and holds no values, so a chart can show nothing but its result's own rows. */
export const chartSchema = z.object({
  kind: z.enum(['line', 'bar']),
  x: z.string().describe('The column of dates or categories.'),
  y: z.array(z.string()).min(1).max(6).describe('Numeric columns, all in one unit.'),
  series: z.string().optional().describe('A column whose values each get their own line or bars. Needs a single y.'),
});
export type Chart = z.infer<typeof chartSchema>;

/** Rows as the database gave them. */
export const resultSchema = z.object({
  /** R1, R2 and so on through a conversation. */
  id: z.string(),
  title: z.string(),
  /** Absent for the app's own description of a table. */
  sql: z.string().optional(),
  columns: z.array(z.string()),
  rows: z.array(z.array(cellSchema)),
  truncated: z.boolean(),
  chart: chartSchema.optional(),
  /** The files that it was drawn from, and what the reader should know of how they were read. */
  files: z.array(z.string()),
  warnings: z.array(localizedSchema),
});
export type Result = z.infer<typeof resultSchema>;

export const answerDataSchema = z.object({
  /** Every query that was run for the answer, and any earlier one that it shows. */
  results: z.array(resultSchema),
  /** The answer's Markdown, cut where a result is shown. */
  blocks: z.array(z.union([z.object({ text: z.string() }), z.object({ result: z.string() })])),
});
export type AnswerData = z.infer<typeof answerDataSchema>;

export const taskDraftSchema = z.object({
  title: z.string().trim().min(1).max(200),
  description: z.string().trim().max(20_000),
  priority: z.enum(['high', 'medium', 'low']),
});
export type TaskDraft = z.infer<typeof taskDraftSchema>;

export const taskSchema = taskDraftSchema.extend({
  id: z.string(),
  /** The name of the package that it was filed from. */
  product: z.string(),
  createdAt: z.iso.datetime(),
  completedAt: z.iso.datetime().optional(),
});
export type Task = z.infer<typeof taskSchema>;
