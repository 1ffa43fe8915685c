import type { LineRange } from '../../base/line-range.ts';
import type { Model } from '../../models/model.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Inquiry } from '../inquiry.ts';
import { investigatorOf } from '../offline/plan.ts';
import { trackInvestigation } from '../track-investigation.ts';
import { type Asked, isAbout } from './grounding.ts';
import type { Passage } from './passages.ts';
import { compares } from './platforms.ts';
import { read } from './read.ts';

const MOST_NOTES = 3;
/** A passage that scores this share of another's is as likely to hold the answer, as one rule in two apps does. */
const AS_GOOD = 0.7;

export interface Evidence extends Asked {
  /** Best first. */
  passages: Passage[];
  /** The worker that found them. */
  thread: number;
}

/** One sentence, in English, and the lines that it stands on. */
export interface Note {
  text: string;
  ranges: LineRange[];
  /** A repository's name, or `docs`. */
  place: string;
  score: number;
}

const placeOf = ({ path }: Passage): string => repositoryNameOf(path) ?? 'docs';

/** A reader of Japanese knows the screen's words in Japanese, and the model would translate them its own way. */
function withScreenWords(fact: string, { wordings }: Passage, { language }: Inquiry): string {
  if (language === 'en') return fact;
  return fact.replace(/"([^"]+?)[.,]?"/g, (quotation, quoted: string) => {
    const wording = wordings.find(({ en }) => en.replace(/\.$/, '') === quoted);
    return wording ? `「${wording.ja}」` : quotation;
  });
}

/** Reads one place's passages until one answers. Past that, a small model only adds what is beside the point. */
async function investigate(inquiry: Inquiry, model: Model, evidence: Evidence, own: Passage[]): Promise<Note[]> {
  const { workspace, signal } = inquiry;
  const { thread } = evidence;
  const repository = repositoryNameOf(own[0]?.path ?? '');
  const agent = repository ? (investigatorOf(repository, workspace.agents)?.name ?? repository) : 'docs';
  const about = { agent, repositories: repository ? [repository] : [], task: '' };
  const { notes } = await trackInvestigation(about, inquiry, async (emit) => {
    for (const passage of own) {
      emit({ type: 'step', step: { kind: 'thinking' } });
      const { ranges, score } = passage;
      const place = placeOf(passage);
      const fact = await read(model, passage, evidence, { agent, signal, emit });
      emit({ type: 'shown', ranges });
      if (!fact) continue;
      const text = withScreenWords(fact, passage, inquiry);
      return { notes: [{ text, ranges, place, score }], partial: false, thread };
    }
    return { notes: [], partial: false, thread };
  });
  return notes;
}

/** The note of the first place that has an answer, and those of other repositories that may have their own. */
export async function takeNotes(inquiry: Inquiry, model: Model, evidence: Evidence): Promise<Note[]> {
  const { passages, english } = evidence;
  const notes: Note[] = [];
  function isWorthReading(passage: Passage): boolean {
    const [first] = notes;
    if (!first) return true;
    const isInCode = placeOf(passage) !== 'docs';
    return isInCode && notes.length < MOST_NOTES && (compares(english) || passage.score >= first.score * AS_GOOD);
  }
  try {
    // In turn: a small server takes one request at a time, and those in its queue would time out.
    for (const place of new Set(passages.map(placeOf))) {
      const own = passages.filter((passage) => placeOf(passage) === place && isWorthReading(passage));
      if (own.length > 0) notes.push(...(await investigate(inquiry, model, evidence, own)));
    }
  } catch (error) {
    if (notes.length === 0) throw error;
  }
  return notes.filter(({ text }, at) => at === 0 || compares(english) || isAbout(text, english));
}
