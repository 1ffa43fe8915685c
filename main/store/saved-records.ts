import { z } from 'zod';
import { localizedSchema } from './language-records.ts';

// What a conversation keeps of the saved answers that it met.

export const savedPlaceSchema = z.enum(['own', 'package', 'folder', 'confluence']);
export type SavedPlace = z.infer<typeof savedPlaceSchema>;

/** A reason why a saved answer is stale. */
export const evidenceChangeSchema = z.object({
  kind: z.enum(['changed', 'removed', 'found', 'lost', 'instructions', 'citation', 'older', 'unprovable']),
  path: z.string().optional(),
  text: localizedSchema,
});
export type EvidenceChange = z.infer<typeof evidenceChangeSchema>;

export const savedOriginSchema = z.object({
  id: z.string(),
  place: savedPlaceSchema,
  /** When it was answered: an ISO date, with or without a time. */
  date: z.string().optional(),
  /** The package version that it was answered from. */
  version: z.string().optional(),
  /** False for a page that a person wrote, which only its date vouches for. */
  hasEvidence: z.boolean(),
});
export type SavedOrigin = z.infer<typeof savedOriginSchema>;

export const relatedAnswerSchema = z.object({
  id: z.string(),
  question: z.string(),
  isSameQuestion: z.boolean(),
  /** Empty while it is fresh. */
  changes: z.array(evidenceChangeSchema),
});
export type RelatedAnswer = z.infer<typeof relatedAnswerSchema>;
