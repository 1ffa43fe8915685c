import { z } from 'zod';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { TextMatch } from '../model.ts';
import { isWithin } from '../paths.ts';
import type { IndexReader } from '../reader.ts';
import { type Quotation, QuotationFinder } from './quotation.ts';
import { screenText } from './texts.ts';
import { termsSought } from './wording.ts';

export interface Mention extends Quotation {
  text: TextMatch;
}

const CONVINCING = 0.5;
const MOST_TERMS = 1500;
const MOST_CANDIDATES = 80;

const wordingRow = z.object({ text: z.int(), wording: z.string() });

/** The wordings that share the most, and the rarest, terms with the question. */
function candidates(reader: IndexReader, units: string[]): z.infer<typeof wordingRow>[] {
  const scores = new Map<number, number>();
  for (const term of [...termsSought(units)].slice(0, MOST_TERMS)) {
    const rows = reader.rowsWith('wording_terms', term);
    for (const row of rows) scores.set(row, (scores.get(row) ?? 0) + 1 / Math.log(2 + rows.length));
  }
  const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES);
  return reader.rows(
    wordingRow,
    'SELECT text, wording FROM wordings WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(best.map(([id]) => id)),
  );
}

const strengthOf = ({ confidence, evidence }: Mention): number => confidence * evidence ** 0.25;

/** Each repository keeps its own best reading of a stretch, so that every platform is found though they word it differently. */
function isOutdone(mention: Mention, rival: Mention): boolean {
  return (
    rival.text.shownAt.length > 0 &&
    rival.from < mention.to &&
    mention.from < rival.to &&
    strengthOf(rival) * 0.9 > strengthOf(mention) &&
    repositoryNameOf(rival.text.definedAt.path) === repositoryNameOf(mention.text.definedAt.path)
  );
}

/** The on-screen texts that a question quotes, surest first. */
export function findMentions(reader: IndexReader, question: string, within?: string[]): Mention[] {
  const finder = new QuotationFinder(question);
  const byText = new Map<number, Mention>();
  for (const { text: id, wording } of candidates(reader, finder.units)) {
    const quotation = finder.find(wording);
    if (!quotation || quotation.confidence <= (byText.get(id)?.confidence ?? CONVINCING)) continue;
    const text = screenText(reader, id, wording);
    if (text && [text.definedAt, ...text.shownAt].some(({ path }) => isWithin(path, within))) {
      byText.set(id, { ...quotation, text: { ...text, matched: wording } });
    }
  }
  const mentions = [...byText.values()];
  return mentions
    .filter((mention) => !mentions.some((rival) => isOutdone(mention, rival)))
    .sort((a, b) => b.confidence - a.confidence);
}
