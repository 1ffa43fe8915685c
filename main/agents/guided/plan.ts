import { Failure } from '../../base/failure.ts';
import { formatRange } from '../../base/line-range.ts';
import type { Model } from '../../models/model.ts';
import { isStopWord } from '../../search/vocabulary/common-words.ts';
import { stemsIn } from '../../search/words.ts';
import type { Turn } from '../../store/records.ts';
import { bareNames } from '../../workspace/matching.ts';
import type { Term } from '../../workspace/model.ts';
import { mergeRanges } from '../citations.ts';
import type { Inquiry } from '../inquiry.ts';
import { mentionsIn } from '../mentions.ts';
import { plain } from '../offline/wording.ts';
import type { Conclusion, Past } from '../orchestrator/orchestrate.ts';
import { asLoaded } from '../prompt-parts.ts';
import { isAbout } from './grounding.ts';
import { takeNotes } from './investigate.ts';
import { reword } from './reword.ts';
import { steeringWithin } from './steering.ts';
import { write } from './write.ts';

// The plan for small models: the app finds the evidence, each investigator condenses its part, and the model writes the answer.

const MOST = { passageTokens: 350, steeringTokens: 750 };
/** For a passage, or for the steering. The rest is for the examples, the question and the reply. */
const SHARE_OF_CONTEXT = 0.2;

function foundNothing(): Failure {
  return new Failure({
    en: 'The small AI found no answer that its sources bear out.',
    ja: '小型 AI は、出典で裏付けられる回答を見つけられませんでした。',
  });
}

function asksOnlyWhatItMeans(question: string, terms: Term[], previous?: Turn): boolean {
  // "And saved searches?" asks the earlier question again, of another term.
  if (previous && !/^what (?:is|are|does)\b|とは|意味/i.test(question)) return false;
  const known = stemsIn([...terms.flatMap(bareNames), 'mean meaning 意味'].join(' '));
  return terms.length > 0 && stemsIn(question).every((stem) => isStopWord(stem) || known.includes(stem));
}

/** Undefined where search results are the better answer: when nothing is found, or the glossary says it all. */
export async function answerWithGuidance(inquiry: Inquiry, model: Model, past: Past): Promise<Conclusion | undefined> {
  const { crew, question, language, skill, workspace, emit } = inquiry;
  if (inquiry.attachments.length > 0) {
    throw new Failure({
      en: 'A small model cannot read attached files. Ask without them, or connect an AI service in Settings.',
      ja: '小型モデルは添付ファイルを読めません。添付なしで質問するか、設定で AI サービスに接続してください。',
    });
  }
  const previous = past.turns.at(-1);
  const { leads } = await crew.query('findLeads', `${question}\n${previous?.question ?? ''}`, skill);
  const { terms } = await crew.query('lookUp', question);
  if (leads.length === 0 || asksOnlyWhatItMeans(question, terms, previous)) return undefined;
  const within = (most: number): number => Math.min(most, model.contextTokens * SHARE_OF_CONTEXT);

  emit({ type: 'step', step: { kind: 'searching' } });
  const { english, names } = await reword(inquiry, model, terms, previous);
  const passageTokens = within(MOST.passageTokens);
  const found = await crew.query('findPassages', { question, english, names, skill }, passageTokens);

  emit({ type: 'step', step: { kind: 'delegating' } });
  const evidence = { ...found, english, names };
  // A follow-up's rewording may keep too much of the question before it, and be given that one's answer.
  const isFollowUp = previous !== undefined && language === 'en';
  const notes = (await takeNotes(inquiry, model, evidence)).filter(
    ({ text }) => !isFollowUp || isAbout(text, question),
  );

  emit({ type: 'step', step: { kind: 'thinking' } });
  const steering = steeringWithin(workspace, within(MOST.steeringTokens));
  const paragraphs: string[] = [];
  for (const note of notes) {
    const sentence = await write(inquiry, model, note.text, { english, steering });
    if (!sentence) continue;
    // What one repository does may not hold for the others.
    const label = workspace.repositories.length > 1 ? `**${plain(note.place)}**: ` : '';
    paragraphs.push(`${label}${plain(sentence)} ${note.ranges.map((range) => `\`${formatRange(range)}\``).join(' ')}`);
    emit({ type: 'text', text: paragraphs.join('\n\n') });
  }
  if (paragraphs.length === 0) throw foundNothing();

  const text = paragraphs.join('\n\n');
  // The orchestrator's history is left as it was. It hears of this turn in its next recap.
  const fresh = { packageId: past.packageId, shown: [], setting: '', messages: [], turnsCovered: 0, skills: [] };
  const earlier = past.thread?.packageId === past.packageId ? past.thread : fresh;
  const shown = mergeRanges([...earlier.shown, ...notes.flatMap(({ ranges }) => ranges)]);
  const citations = await crew.query('checkCitations', mentionsIn(text), shown);
  const loaded = steering.map((each) => asLoaded('steering', each, each.text));
  return { text, citations, partial: paragraphs.length < notes.length, loaded, thread: { ...earlier, shown } };
}
