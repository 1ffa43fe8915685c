import { randomUUID } from 'node:crypto';
import { answer } from '../agents/answer.ts';
import type { AgentEvent } from '../agents/events.ts';
import { INVESTIGATOR_LIMITS, type Inquiry } from '../agents/inquiry.ts';
import type { Limits } from '../agents/loop.ts';
import type { Past } from '../agents/orchestrator/orchestrate.ts';
import { type Toolbox, withLentAgents } from '../agents/outside.ts';
import { albumOf } from '../agents/pictures.ts';
import { unlessAborted } from '../base/abort.ts';
import { explain, Failure } from '../base/failure.ts';
import { languageOf } from '../base/language.ts';
import type { Model } from '../models/model.ts';
import type { AttachedFile, AttachmentStore } from '../store/attachments.ts';
import type { Attachment, Turn } from '../store/records.ts';
import type { Thread } from '../store/thread.ts';
import type { Trail } from '../store/trail.ts';
import type { Recollection } from './knowledge/recall.ts';
import type { OpenPackage } from './packages.ts';
import { MAX_QUESTION_LENGTH } from './rules.ts';
import { type Supply, withMissing } from './supplies.ts';

export interface Question {
  question: string;
  skill?: string;
  attachments?: Attachment[];
}

/** The turn as it starts. Throws if the question cannot be asked. */
export function newTurn({ question, skill, attachments }: Question, { id, manifest, workspace }: OpenPackage): Turn {
  if (!question.trim()) throw new Failure({ en: 'The question is empty.', ja: '質問が入力されていません。' });
  if (question.length > MAX_QUESTION_LENGTH) {
    const limit = MAX_QUESTION_LENGTH.toLocaleString('en');
    throw new Failure({
      en: `A question can be up to ${limit} characters long.`,
      ja: `質問は ${limit} 文字までです。`,
    });
  }
  const pickable = workspace.skills.filter(({ readerMayChoose }) => readerMayChoose).map(({ name }) => name);
  if (skill && !pickable.includes(skill)) {
    throw new Failure({
      en: `This package has no skill named ${skill}.`,
      ja: `このパッケージに ${skill} というスキルはありません。`,
    });
  }
  return {
    id: randomUUID(),
    question: question.toWellFormed(),
    skill: skill ?? pickable.find((name) => `${question} `.startsWith(`/${name} `)),
    attachments,
    askedAt: new Date().toISOString(),
    package: { id, name: manifest.name, version: manifest.version },
    status: 'running',
    step: { kind: 'looking-up' },
    draft: '',
    investigations: [],
  };
}

function advance(turn: Turn, event: AgentEvent): Turn {
  switch (event.type) {
    case 'text':
      return { ...turn, draft: event.text, step: { kind: 'writing' } };
    case 'step':
      // What was said before a tool call or a retry is not the answer.
      return { ...turn, draft: '', step: event.step };
    case 'investigation': {
      const { investigations } = turn;
      const at = investigations.findIndex(({ id }) => id === event.investigation.id);
      return { ...turn, investigations: investigations.toSpliced(at < 0 ? Infinity : at, 1, event.investigation) };
    }
    default:
      return turn;
  }
}

export function stopped(turn: Turn): Turn {
  const investigations = turn.investigations.map((each) =>
    each.status === 'working' ? { ...each, status: 'stopped' as const, step: undefined } : each,
  );
  return { ...turn, status: 'stopped', step: undefined, investigations };
}

/** What a toolbox knows of the question that it is opened for. */
export interface Occasion extends Pick<Inquiry, 'signal' | 'emit'> {
  opened: OpenPackage;
  turn: Turn;
  earlier: Turn[];
  /** The whole conversation's, oldest first. */
  files: AttachedFile[];
  /** The kinds of connector that are there, such as `data` or `tracker`. */
  supplied: string[];
}

export interface TurnContext {
  toolboxes: ((occasion: Occasion) => Toolbox)[];
  supplies: Supply[];
  /** Absent outside a conversation. */
  attachments?: AttachmentStore;
  /** Looks among the saved answers. Absent where every question is to be investigated. */
  recall?(turn: Turn, earlier: Turn[]): Promise<Recollection | undefined>;
  opened: OpenPackage;
  /** Called only once it is needed: a saved answer does not wait for a model's libraries to load. */
  model?(): Promise<Model | undefined>;
  past: Omit<Past, 'packageId'>;
  limits?: Limits;
  signal: AbortSignal;
  onProgress(turn: Turn): void;
}

/** Takes a turn to its end. It never throws: a stop or a failure is one of the ways for a turn to end. */
export async function runTurn(
  started: Turn,
  context: TurnContext,
): Promise<{ turn: Turn; thread?: Thread; trail?: Trail }> {
  const { opened, past, signal, limits = INVESTIGATOR_LIMITS } = context;
  const { question, skill } = started;
  let turn = started;
  const trail: Trail = [];
  const emit = (event: AgentEvent): void => {
    if (signal.aborted) return;
    if (event.type === 'footprint') return void trail.push(event.footprint);
    turn = advance(turn, event);
    context.onProgress(turn);
  };
  const { workspace, crew, manifest } = opened;
  const filesOf = ({ attachments }: Turn): AttachedFile[] => context.attachments?.open(attachments) ?? [];
  const files = [...new Map([...past.turns, started].flatMap(filesOf).map((file) => [file.id, file])).values()];
  const supplied = context.supplies.flatMap((supply) => supply(opened, files));
  const toolboxes = context.toolboxes.map((open) =>
    open({ opened, turn, earlier: past.turns, files, supplied, signal, emit }),
  );
  const inquiry = {
    question,
    skill,
    language: languageOf(question),
    product: manifest.name,
    workspace: {
      ...workspace,
      agents: withLentAgents(workspace.agents, toolboxes),
      skills: withMissing(workspace.skills, supplied),
    },
    crew,
    toolboxes,
    attachments: filesOf(started),
    album: albumOf([...past.turns, started], files),
    limits,
    signal,
    emit,
  };
  try {
    const { saved, related, precedents } =
      (await unlessAborted(Promise.resolve(context.recall?.(started, past.turns)), signal)) ?? {};
    if (saved) return { turn: { ...turn, status: 'answered', step: undefined, answer: saved } };
    turn = { ...turn, related };
    const model = await context.model?.();
    const result = await unlessAborted(
      answer({ ...inquiry, precedents }, model, { ...past, packageId: opened.id }),
      signal,
    );
    return {
      turn: { ...turn, status: 'answered', step: undefined, draft: '', answer: result.answer },
      thread: result.thread,
      trail,
    };
  } catch (error) {
    return { turn: signal.aborted ? stopped(turn) : { ...stopped(turn), status: 'failed', failure: explain(error) } };
  } finally {
    for (const toolbox of toolboxes) toolbox.close?.();
  }
}
