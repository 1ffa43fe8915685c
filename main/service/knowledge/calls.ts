import { z } from 'zod';
import type { Localized } from '../../base/language.ts';
import type { Citation } from '../../store/records.ts';
import type { EvidenceChange, SavedOrigin, SavedPlace } from '../../store/saved-records.ts';
import { call, nothing } from '../call.ts';
import { MAX_SAVED_QUESTION_LENGTH } from '../rules.ts';

export interface SavedAnswer extends SavedOrigin {
  question: string;
  skill?: string;
  /** A fresh answer's text and citations have the current version's line numbers. A stale one has no citations. */
  text: string;
  citations: Citation[];
  /** Empty while it is fresh. Absent while it is being checked against this version. */
  changes?: EvidenceChange[];
  /** Every place that holds a copy. */
  places: SavedPlace[];
  location: string;
}

export interface Sharing {
  folder?: string;
  confluence?: { url: string; space: string; email?: string; needsToken: boolean };
  /** What the package suggests. Nothing is contacted until the reader takes it up. */
  suggested: { folder?: string; confluenceUrl?: string; confluenceSpace?: string };
}

export interface SavedAnswers {
  packageId: string;
  /** Newest first. */
  answers: SavedAnswer[];
  problems: Localized[];
  sharing: Sharing;
}

const one = z.object({ id: z.string() });
const question = z.string().trim().min(1).max(MAX_SAVED_QUESTION_LENGTH);
const word = z.string().trim().min(1).max(2000);

export const savedAnswerCalls = {
  /** The shared folder and Confluence are read only with `refresh`. Otherwise what they last held stands in. */
  listSavedAnswers: call(z.object({ refresh: z.boolean().optional() })).returns<SavedAnswers>(),
  /** Those that are stale now, and were fresh in that earlier version. */
  listAnswersGoneStale: call(z.object({ sinceId: z.string() })).returns<SavedAnswer[]>(),
  /** A follow-up, or a very long question, is saved only under a `question` that the reader gives it. */
  saveAnswer: call(z.object({ conversationId: z.uuid(), turnId: z.string(), question: question.optional() })).returns<
    { location: string } | 'needs-question'
  >(),
  /** `packageId` is the version whose line numbers `text` has. */
  editSavedAnswer: call(
    one.extend({ packageId: z.string(), question, text: z.string().trim().min(1).max(200_000) }),
  ).returns<void>(),
  /** Removes it from this computer, and asks before it removes the team's copies. */
  removeSavedAnswer: call(one).returns<void>(),
  restoreSavedAnswer: call(one).returns<void>(),
  /** Asks first. False if the reader declined. */
  shareSavedAnswer: call(one.extend({ to: z.enum(['folder', 'confluence']) })).returns<boolean>(),

  setSharedFolder: call(z.object({ folder: word.optional() })).returns<void>(),
  /** Tries the connection, and keeps it only if it works. */
  connectConfluence: call(z.object({ url: word, space: word, email: word.optional(), token: word })).returns<void>(),
  disconnectConfluence: call(nothing).returns<void>(),
};
