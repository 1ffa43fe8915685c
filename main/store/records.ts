import { z } from 'zod';
import { lineRangeSchema } from '../base/line-range.ts';
import { answerDataSchema, taskDraftSchema, taskSchema } from './data-records.ts';
import { languageSchema, localizedSchema } from './language-records.ts';
import { relatedAnswerSchema, savedOriginSchema } from './saved-records.ts';

// What is kept of a conversation and of the reader's choices. The window shows these same records.

export const citationSchema = lineRangeSchema.extend({
  /** The citation as the answer spells it. */
  mention: z.string(),
  verified: z.boolean(),
  problem: z.enum(['no-such-file', 'no-such-lines', 'not-read']).optional(),
  /** The first cited lines, cut from the file. Kept so that the answer outlives its package version. */
  snippet: z.string(),
});
export type Citation = z.infer<typeof citationSchema>;

/** What an agent is doing right now. `subject` is the words searched for, the file read or the skill loaded. */
export const stepSchema = z.object({
  kind: z.enum([
    'thinking',
    'loading-skill',
    'looking-up',
    'delegating',
    'searching',
    'reading',
    'querying',
    'filing-task',
    'using-tool',
    'waiting',
    'signing-in',
    'writing',
  ]),
  subject: z.string().optional(),
});
export type Step = z.infer<typeof stepSchema>;

export const investigationSchema = z.object({
  id: z.string(),
  agent: z.string(),
  repositories: z.array(z.string()),
  task: z.string(),
  status: z.enum(['working', 'done', 'partial', 'failed', 'stopped']),
  step: stepSchema.optional(),
  filesRead: z.int(),
  /** The worker thread that it ran in. */
  thread: z.int().optional(),
  ms: z.number().optional(),
});
export type Investigation = z.infer<typeof investigationSchema>;

/** An answer made with no model. Each `mention` is that of one of the answer's citations. */
export const findingsSchema = z.object({
  terms: z.array(z.object({ name: z.string(), meaning: z.string(), mention: z.string() })),
  screens: z.array(z.object({ name: z.string(), mention: z.string() })),
  /** On-screen texts that the question quotes. */
  texts: z.array(z.string()),
  groups: z.array(
    z.object({
      /** Absent for the docs. */
      repository: z.string().optional(),
      /** `says` holds messages that the place's file shows to users. */
      places: z.array(z.object({ mention: z.string(), reason: z.string(), says: z.array(z.string()).optional() })),
    }),
  ),
});
export type Findings = z.infer<typeof findingsSchema>;

export const usageSchema = z.object({
  input: z.int(),
  output: z.int(),
  cacheRead: z.int(),
  cacheWrite: z.int(),
});
export type Usage = z.infer<typeof usageSchema>;

export const loadedSchema = z.object({
  kind: z.enum(['steering', 'skill', 'doc']),
  name: z.string(),
  path: z.string(),
  tokens: z.int(),
});
export type Loaded = z.infer<typeof loadedSchema>;

export const answerSchema = z.object({
  /** Markdown. With `findings` it says the same as they do, for the command line and the clipboard. */
  text: z.string(),
  source: z.enum(['model', 'offline', 'saved']),
  /** Where a saved answer came from. */
  saved: savedOriginSchema.optional(),
  language: languageSchema,
  citations: z.array(citationSchema),
  findings: findingsSchema.optional(),
  data: answerDataSchema.optional(),
  /** The tasks that it filed, as they were then. */
  tasks: z.array(taskSchema).optional(),
  /** A task that the reader may file with one click, where no model could. */
  taskOffer: taskDraftSchema.optional(),
  /** Some of the work was cut short or failed. */
  partial: z.boolean(),
  /** It drew on a connector, a data set or a skill that needs one, so it may be wrong tomorrow with no change of package. */
  usedLiveData: z.boolean().default(false),
  /** Why the model did not answer, when one is set up and the local model or search results came instead. */
  notice: localizedSchema.optional(),
  details: z.object({
    ms: z.number(),
    /** Tokens by model, over all agents. */
    usage: z.record(z.string(), usageSchema),
    /** The estimated cost, over all agents. Absent where a price is unknown. */
    usd: z.number().optional(),
    /** The agents were stopped by the cap on a question's cost. */
    reachedCap: z.boolean().optional(),
    /** The small model that wrote the answer from what the app had found. */
    smallModel: z.object({ name: z.string(), isLocal: z.boolean() }).optional(),
    loaded: z.array(loadedSchema),
    /** Estimated tokens of the orchestrator's standing prompt, and of that prompt with every skill's text in it. */
    prompt: z.object({ standing: z.int(), allInlined: z.int() }).optional(),
  }),
});
export type Answer = z.infer<typeof answerSchema>;

export const packageRefSchema = z.object({ id: z.string(), name: z.string(), version: z.string() });
export type PackageRef = z.infer<typeof packageRefSchema>;

export const attachmentSchema = z.object({ id: z.string(), name: z.string(), kind: z.enum(['data', 'picture']) });
export type Attachment = z.infer<typeof attachmentSchema>;

/** A question and what came of it. */
export const turnSchema = z.object({
  id: z.string(),
  question: z.string(),
  /** The skill that the reader picked. */
  skill: z.string().optional(),
  attachments: z.array(attachmentSchema).optional(),
  askedAt: z.iso.datetime(),
  package: packageRefSchema,
  status: z.enum(['running', 'answered', 'stopped', 'failed']),
  step: stepSchema.optional(),
  /** The answer's Markdown so far. Its citations are not checked yet. */
  draft: z.string(),
  investigations: z.array(investigationSchema),
  /** Saved answers to questions like this one, or to this one if they could not be given. */
  related: z.array(relatedAnswerSchema).optional(),
  answer: answerSchema.optional(),
  failure: localizedSchema.optional(),
});
export type Turn = z.infer<typeof turnSchema>;

export interface ConversationSummary {
  id: string;
  title: string;
  updatedAt: string;
}

export interface Conversation extends ConversationSummary {
  turns: Turn[];
}

export const settingsSchema = z.object({
  language: z.enum(['system', 'en', 'ja']),
  theme: z.enum(['system', 'light', 'dark']),
});
export type Settings = z.infer<typeof settingsSchema>;
