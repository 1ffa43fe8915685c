import { Failure } from '../../base/failure.ts';
import { estimateTokens } from '../../base/tokens.ts';
import { type Model, type ModelRequest, textOf } from '../../models/model.ts';
import type { Emit } from '../events.ts';
import { withFiguresBorneOut } from './figures.ts';
import { numbered, readStatements, type Source, statementsGrammar } from './statements.ts';

export interface Consultation extends Pick<ModelRequest, 'tier' | 'agent' | 'system'> {
  /** The sources that fit in so many tokens. */
  sourcesWithin(tokens: number): Source[];
  question: string;
  /** Comes after the sources, where a small model heeds it best. */
  request: string;
  mostStatements: number;
  signal: AbortSignal;
  emit: Emit;
  onProgress?(statements: Source[]): void;
}

export interface Opinion {
  statements: Source[];
  /** What the model was really given. */
  sources: Source[];
  wasCutOff: boolean;
}

const TOKENS_PER_STATEMENT = 120;
/** The chat template's own tokens, and the error of our estimate. */
const USABLE_SHARE = 0.8;
const LEAST_ROOM = 60;

/** One request with no tools. If the model's own count finds it too long, it is made again with half the sources' room. */
export async function consult(model: Model, consultation: Consultation): Promise<Opinion> {
  const { tier, agent, system, question, request, mostStatements, signal, emit, onProgress } = consultation;
  const maxTokens = mostStatements * TOKENS_PER_STATEMENT;
  let room = model.contextTokens * USABLE_SHARE - maxTokens - estimateTokens(system + request);

  while (room >= LEAST_ROOM) {
    const sources = consultation.sourcesWithin(room);
    if (sources.length === 0) break;
    const messages = [{ role: 'user' as const, content: `${numbered(sources)}\n\n${request}` }];
    const grammar = statementsGrammar(sources, mostStatements);
    const read = (text: string): Source[] => withFiguresBorneOut(readStatements(text, sources), sources, question);
    const reply = await model.respond(
      { tier, agent, system, tools: [], messages, maxTokens, grammar },
      {
        signal,
        emit: (event) => (event.type === 'text' ? onProgress?.(read(event.text)) : emit(event)),
      },
    );
    emit({ type: 'usage', model: reply.model, usage: reply.usage });
    if (reply.stopReason !== 'model_context_window_exceeded') {
      const statements = reply.stopReason === 'refusal' ? [] : read(textOf(reply.content));
      const wasCutOff = reply.stopReason === 'max_tokens';
      return {
        statements: wasCutOff && statements.length > 1 ? statements.slice(0, -1) : statements,
        sources,
        wasCutOff,
      };
    }
    room = Math.min(room, estimateTokens(numbered(sources))) / 2;
  }
  throw new Failure({
    en: 'The question is too long for this small model. Try a shorter one.',
    ja: '質問が長すぎて、この小型モデルでは扱えません。短くしてお試しください。',
  });
}
