import { Failure } from '../../base/failure.ts';
import { hashOf } from '../../base/hash.ts';
import type { LineRange } from '../../base/line-range.ts';
import type { Message, Model } from '../../models/model.ts';
import type { Answer, Turn } from '../../store/records.ts';
import type { Thread } from '../../store/thread.ts';
import { enablesTool } from '../../workspace/enabled-tools.ts';
import { mergeRanges } from '../citations.ts';
import type { AgentEvent } from '../events.ts';
import type { Inquiry } from '../inquiry.ts';
import { type Limits, runAgent } from '../loop.ts';
import { mentionsIn } from '../mentions.ts';
import { outsideBriefing, outsideTools } from '../outside.ts';
import { pictureBlocks, withinBudget, withPictures } from '../pictures.ts';
import { AFRESH_NOTE, precedentsText } from '../precedents.ts';
import { section } from '../prompt-parts.ts';
import { delegateTool } from '../tools/delegate.ts';
import { loadSkillTool } from '../tools/load-skill.ts';
import { lookupTool } from '../tools/lookup.ts';
import { type Tool, toSpec } from '../tools/tool.ts';
import { Casebook } from './casebook.ts';
import { lookupText } from './lookup-text.ts';
import { promptCost, standingPrompt } from './prompt.ts';
import { hasOutgrown, recap } from './recap.ts';

/** The conversation so far. */
export interface Past {
  packageId: string;
  turns: Turn[];
  thread?: Thread;
}

export interface Conclusion
  extends Pick<Answer, 'text' | 'citations' | 'partial'>,
    Pick<Answer['details'], 'loaded' | 'prompt'> {
  thread: Thread;
}

/** iOS, Android and shared logic. */
const USUAL_INVESTIGATORS = 3;
const ORCHESTRATOR_LIMITS: Limits = { turns: 15, ms: 30 * 60_000 };

/** None of these returns source code. That, and not the prompt, is what keeps the orchestrator from reading it. */
function orchestratorTools(casebook: Casebook, inquiry: Inquiry, model: Model): Tool[] {
  const { skills, steering, agents } = inquiry.workspace;
  const hasCatalog =
    skills.some((skill) => skill.modelMayChoose) || steering.some(({ inclusion }) => inclusion.when === 'auto');
  return [
    ...(hasCatalog ? [loadSkillTool(casebook)] : []),
    lookupTool(casebook, inquiry),
    ...(agents.length > 0 ? [delegateTool(casebook, inquiry, model)] : []),
  ].filter(({ name }) => enablesTool(inquiry.workspace, name));
}

/** The question, with what code could look up for it. That saves the model a round trip. */
async function openingMessage(
  inquiry: Inquiry,
  casebook: Casebook,
  unseenTurns: Turn[],
): Promise<{ content: Message['content']; shown: LineRange[] }> {
  const { question, skill, workspace, crew } = inquiry;
  const lookup = await crew.query('lookUp', question);
  casebook.addLookup(lookup);
  // Without code, the docs are the only evidence there is, so they come at once.
  const { text, shown } = lookupText(lookup, workspace.repositories.length === 0);
  const parts = [
    recap(unseenTurns),
    casebook.loadSteering(workspace.steering.filter(({ name }) => question.includes(`#${name}`))),
    skill && `The reader picked the skill ${skill}, and it is loaded.\n\n${casebook.loadSkills([skill])}`,
    section('looked_up', text),
    await precedentsText(inquiry, question),
    inquiry.precedents?.afresh && AFRESH_NOTE,
    await outsideBriefing(inquiry),
    section('question', question),
  ];
  const unseen = [...unseenTurns, inquiry].flatMap(({ attachments = [] }) => attachments.map(({ id }) => id));
  const pictures = pictureBlocks(
    inquiry.album,
    inquiry.album.latest.filter(({ id }) => unseen.includes(id)),
  );
  return { content: withPictures(pictures, parts.filter(Boolean).join('\n\n')), shown };
}

/** Answers with a model. The past is left as it was, so a question that is stopped or fails leaves no half-made history. */
export async function orchestrate(inquiry: Inquiry, model: Model, past: Past): Promise<Conclusion> {
  const { workspace, question, crew, signal } = inquiry;
  const system = standingPrompt(workspace, inquiry.product);
  const casebook = new Casebook(workspace, question);
  const tools = [...orchestratorTools(casebook, inquiry, model), ...(await outsideTools(inquiry))];
  const setting = hashOf([past.packageId, model.id, system, tools.map(toSpec)]);
  const resumed = past.thread?.setting === setting && !hasOutgrown(past.thread, model) ? past.thread : undefined;
  const shownEarlier = past.thread?.packageId === past.packageId ? past.thread.shown : [];

  casebook.earlierSkills = resumed?.skills ?? [];
  const opening = await openingMessage(inquiry, casebook, past.turns.slice(resumed?.turnsCovered));
  // They start while the model thinks about whom to send.
  using _workers = crew.standBy(USUAL_INVESTIGATORS);
  const history: Message[] = [...(resumed?.messages ?? []), { role: 'user', content: opening.content }];
  const afresh = (thread: Thread) => orchestrate(inquiry, model, { ...past, thread: { ...thread, setting: '' } });
  if (resumed && !withinBudget(history).fits) return afresh(resumed);
  const shown = opening.shown;
  let tokens = 0;
  const emit = (event: AgentEvent): void => {
    if (event.type === 'usage') tokens = Object.values(event.usage).reduce((sum, count) => sum + count);
    if (event.type === 'shown') shown.push(...event.ranges);
    else inquiry.emit(event);
  };
  const { text, ending } = await runAgent({
    model,
    tier: 'capable',
    system,
    tools,
    history,
    limits: ORCHESTRATOR_LIMITS,
    signal,
    emit,
  });

  if (ending === 'context-full' && resumed) return afresh(resumed);
  if (history.at(-1)?.role !== 'assistant') {
    throw new Failure(
      ending === 'context-full'
        ? {
            en: 'The question is too long for this AI. Try a shorter one.',
            ja: '質問が長すぎて AI が扱えません。短くしてお試しください。',
          }
        : { en: 'The AI reached its limit before it had an answer.', ja: 'AI は回答をまとめる前に上限に達しました。' },
    );
  }

  const allShown = mergeRanges([...shownEarlier, ...shown]);
  const [citations, docs] = await Promise.all([
    crew.query('checkCitations', mentionsIn(text), allShown),
    crew.query('docsRead', shown),
  ]);
  return {
    text,
    citations,
    partial: ending !== 'finished',
    loaded: [...casebook.loaded.values(), ...docs],
    prompt: promptCost(system, workspace.skills),
    thread: {
      packageId: past.packageId,
      shown: allShown,
      setting,
      messages: history,
      tokens,
      turnsCovered: past.turns.length + 1,
      skills: [...new Set([...casebook.earlierSkills, ...casebook.skillNames])],
    },
  };
}
