import type { Grounds } from '../../agents/evidence/seal.ts';
import { Failure } from '../../base/failure.ts';
import { type Entry, entryId } from '../../knowledge/entry.ts';
import { isSameQuestion } from '../../knowledge/questions.ts';
import type { Turn } from '../../store/records.ts';
import type { Footprint, Trail } from '../../store/trail.ts';
import type { OpenPackage } from '../packages.ts';
import type { Collection, Found } from './collection.ts';
import { isFollowUp } from './recall.ts';

/** A follow-up rests on all that its conversation found. */
export function turnsBehind(turn: Turn, earlier: Turn[]): Turn[] {
  const answered = earlier.filter(({ answer }) => answer && answer.source !== 'offline');
  const sameVersion = answered.filter((each) => each.package.id === turn.package.id);
  if (isFollowUp(turn, earlier) && sameVersion.length < answered.length) {
    throw new Failure({
      en: 'This conversation spans two versions of the package. Ask in a new conversation, then save that answer.',
      ja: 'この会話は複数のバージョンにまたがっています。新しい会話で質問し直してから保存してください。',
    });
  }
  return [...sameVersion, turn];
}

/** `opened` is the version that `turn` was answered from, and the last of `turns`. */
export async function entryFor(
  { id, crew, workspace }: OpenPackage,
  turn: Turn,
  turns: Turn[],
  trailOf: (turnId: string) => Trail | undefined,
): Promise<Entry> {
  const { question, skill, askedAt, answer } = turn;
  const answers = turns.flatMap((each) => each.answer ?? []);
  // A small model calls no tools: it writes from a search for the question.
  const territory = { repositories: workspace.repositories.map(({ name }) => name), skills: [] };
  const searchFor = ({ question: query }: Turn): Footprint => ({
    tool: 'search',
    input: { query },
    territory,
    shown: [],
  });
  const grounds: Grounds = {
    packageId: id,
    question,
    trail: turns.flatMap((each) => [
      ...(trailOf(each.id) ?? []),
      ...(each.answer?.details.smallModel ? [searchFor(each)] : []),
    ]),
    cited: answers.flatMap(({ citations }) => citations.filter(({ verified }) => verified)),
    loaded: answers.flatMap(({ details }) => details.loaded.map(({ path }) => path)),
    agents: turns.flatMap(({ investigations }) => investigations.map(({ agent }) => agent)),
  };
  const evidence = await crew.query('sealEvidence', grounds);
  const { inertMarkdown } = await import('../../base/inert-markdown.ts');
  return {
    question: question.trim(),
    skill,
    text: inertMarkdown(answer?.text ?? ''),
    version: turn.package.version,
    date: askedAt,
    evidence,
  };
}

/** The edited answer becomes the reader's own. It keeps its date and its evidence, so no edit makes a stale one fresh. */
export async function edit(
  collection: Collection,
  opened: OpenPackage,
  found: Found,
  wording: Pick<Entry, 'question' | 'text'>,
): Promise<void> {
  const { changes, passages } = await collection.judge(opened, found);
  const isFresh = changes.length === 0;
  // The reader was shown a fresh answer with this version's line numbers.
  const evidence = isFresh && typeof found.evidence === 'object' ? { ...found.evidence, passages } : found.evidence;
  const edited = { ...found, ...wording, evidence };

  const [objection] = isFresh ? (await collection.judge(opened, edited)).changes : [];
  if (objection) {
    await collection.verdicts.forget(edited);
    throw new Failure({
      en: `${objection.text.en} An edit can cite only lines that the investigation read.`,
      ja: `${objection.text.ja}出典にできるのは、調査で読んだ行だけです。`,
    });
  }
  const { entries } = await collection.own.read();
  if (entries.some((own) => isSameQuestion(own, edited) && entryId(own) !== found.id)) {
    throw new Failure({
      en: 'You already have a saved answer to that question.',
      ja: 'その質問には、すでに保存済みの回答があります。',
    });
  }
  await collection.keep(edited);
  if (!isSameQuestion(found, edited)) await collection.discard(found);
}
