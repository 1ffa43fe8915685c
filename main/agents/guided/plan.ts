import { Failure } from '../../base/failure.ts';
import type { Model } from '../../models/model.ts';
import type { Turn } from '../../store/records.ts';
import { mergeRanges } from '../citations.ts';
import type { Emit } from '../events.ts';
import type { Inquiry } from '../inquiry.ts';
import { mentionsIn } from '../mentions.ts';
import type { Lead, Leads } from '../offline/leads.ts';
import { investigatorOf, leadsByRepository } from '../offline/plan.ts';
import type { Conclusion, Past } from '../orchestrator/orchestrate.ts';
import { asLoaded } from '../prompt-parts.ts';
import { trackInvestigation } from '../track-investigation.ts';
import { consult } from './consult.ts';
import { notesWithin, passageOf, passagesWithin } from './passages.ts';
import {
  INVESTIGATOR,
  investigatorRequest,
  SAYS_NOTHING,
  WRITTEN_FROM,
  writerPrompt,
  writerRequest,
} from './prompts.ts';
import { asMarkdown, citationsOf, type Source } from './statements.ts';
import { steeringWithin } from './steering.ts';

// The plan for small models: the app finds the evidence, each investigator condenses its part, and the model writes the answer.

/** The reader waits for each token that a laptop reads, so these are well under what would fit. */
const MOST = {
  repositories: 3,
  linesEach: 100,
  evidenceTokens: 1500,
  steeringTokens: 750,
  notesEach: 2,
  answerStatements: 3,
};
const STEERING_SHARE_OF_CONTEXT = 0.2;

type Sought = Leads & { query: string };

/** "And on Android?" names no subject of its own, so it is looked up together with the question before it. */
async function leadsFor({ crew, question, skill }: Inquiry, previous?: Turn): Promise<Sought> {
  const own = await crew.query('lookUp', question);
  const standsAlone = own.terms.length + own.screens.length + own.texts.length > 0;
  const query = previous && !standsAlone ? `${question}\n${previous.question}` : question;
  return { ...(await crew.query('findLeads', query, skill)), query };
}

function investigate(
  inquiry: Inquiry,
  model: Model,
  { query, terms }: Sought,
  { leads, repository }: { leads: Lead[]; repository?: string },
): Promise<Source[]> {
  const { crew, question, workspace, signal } = inquiry;
  const repositories = repository ? [repository] : [];
  const agent = repository ? (investigatorOf(repository, workspace.agents)?.name ?? repository) : 'docs';

  async function condense(emit: Emit): Promise<{ notes: Source[]; partial: boolean; thread: number }> {
    emit({ type: 'step', step: { kind: 'searching' } });
    const { places, thread } = await crew.query('gather', repositories, leads, query);
    if (places.length === 0) return { notes: [], partial: false, thread };
    const passages = await Promise.all(
      places.map(async (place) =>
        passageOf(await crew.query('readText', place.path), place, Math.floor(MOST.linesEach / places.length)),
      ),
    );
    emit({ type: 'step', step: { kind: 'thinking' } });
    const { statements, sources } = await consult(model, {
      tier: 'fast',
      agent,
      system: INVESTIGATOR,
      sourcesWithin: (tokens) => passagesWithin(passages, Math.min(tokens, MOST.evidenceTokens)),
      question,
      request: investigatorRequest(question, terms),
      mostStatements: MOST.notesEach,
      signal,
      emit,
    });
    const read = sources.flatMap(({ ranges }) => ranges);
    emit({ type: 'shown', ranges: read });
    // A note that names no excerpt stands on all that its investigator read.
    const notes = statements
      .filter(({ text }) => !SAYS_NOTHING.test(text))
      .map(({ text, ranges }) => ({
        text: `(${repository ?? 'docs'}) ${text}`,
        ranges: ranges.length > 0 ? ranges : read,
      }));
    return { notes, partial: false, thread };
  }
  return trackInvestigation({ agent, repositories, task: '' }, inquiry, condense).then(({ notes }) => notes);
}

function foundNothing(): Failure {
  return new Failure({
    en: 'The small AI found no answer that its sources bear out.',
    ja: '小型 AI は、出典で裏付けられる回答を見つけられませんでした。',
  });
}

/** Undefined when the search finds nothing: with no evidence, a small model would only make something up. */
export async function answerWithGuidance(inquiry: Inquiry, model: Model, past: Past): Promise<Conclusion | undefined> {
  const { crew, question, language, signal, emit } = inquiry;
  if (inquiry.attachments.length > 0) {
    throw new Failure({
      en: 'A small model cannot read attached files. Ask without them, or connect an AI service in Settings.',
      ja: '小型モデルは添付ファイルを読めません。添付なしで質問するか、設定で AI サービスに接続してください。',
    });
  }
  const previous = past.turns.at(-1);
  const sought = await leadsFor(inquiry, previous);
  if (sought.leads.length === 0) return undefined;
  emit({ type: 'step', step: { kind: 'delegating' } });
  const parts = leadsByRepository(sought.leads).filter(({ repository }, at) => !repository || at < MOST.repositories);
  const found: Source[] = [];
  try {
    // In turn: a small server takes one request at a time, and those in its queue would time out.
    for (const part of parts) found.push(...(await investigate(inquiry, model, sought, part)));
  } catch (error) {
    if (found.length === 0) throw error;
  }
  if (found.length === 0) throw foundNothing();
  const meanings = sought.terms.map(({ name, meaning, origin }) => ({
    text: `(glossary) ${name[language]}: ${meaning[language]}`,
    ranges: [origin],
  }));
  const notes = [...found, ...meanings];

  emit({ type: 'step', step: { kind: 'thinking' } });
  const steeringRoom = Math.min(MOST.steeringTokens, model.contextTokens * STEERING_SHARE_OF_CONTEXT);
  const steering = steeringWithin(inquiry.workspace, steeringRoom);
  const { statements, sources, wasCutOff } = await consult(model, {
    tier: 'capable',
    system: writerPrompt(steering),
    sourcesWithin: (tokens) => notesWithin(notes, tokens),
    question,
    request: writerRequest(question, language, previous),
    mostStatements: MOST.answerStatements,
    signal,
    emit,
    onProgress: (sofar) => emit({ type: 'text', text: asMarkdown(sofar) }),
  });
  if (statements.length === 0) throw foundNothing();

  const given = sources.flatMap(({ ranges }) => ranges);
  const namesSources = statements.some(({ ranges }) => ranges.length > 0);
  const text = asMarkdown(statements) + (namesSources ? '' : `\n\n${WRITTEN_FROM[language]} ${citationsOf(given)}`);
  // The orchestrator's history is left as it was. It hears of this turn in its next recap.
  const fresh = { packageId: past.packageId, shown: [], setting: '', messages: [], turnsCovered: 0, skills: [] };
  const earlier = past.thread?.packageId === past.packageId ? past.thread : fresh;
  const shown = mergeRanges([...earlier.shown, ...given]);
  const citations = await crew.query('checkCitations', mentionsIn(text), shown);
  const loaded = steering.map((each) => asLoaded('steering', each, each.text));
  return { text, citations, partial: wasCutOff, loaded, thread: { ...earlier, shown } };
}
