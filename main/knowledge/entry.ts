import { type Evidence, fingerprint } from './evidence.ts';
import { type Asked, questionKey } from './questions.ts';

/** A saved answer, as its Markdown file has it. */
export interface Entry extends Asked {
  text: string;
  /** The name of the package that it belongs to. Without one, it belongs to whichever package's place it is in. */
  package?: string;
  version?: string;
  /** When it was answered: an ISO date, with or without a time. */
  date?: string;
  /** Absent for a page that a person wrote. */
  evidence?: Evidence | 'damaged';
}

/** The same for every copy of an answer, wherever it is shared. */
export const entryId = (entry: Entry): string => fingerprint(questionKey(entry), entry.date);
