import { Failure } from '../../base/failure.ts';
import { estimateTokens } from '../../base/tokens.ts';
import { type Message, type Model, type ModelRequest, textOf } from '../../models/model.ts';
import type { Emit } from '../events.ts';

/** One of the plan's jobs. A small model follows examples far better than rules. */
export interface Job {
  tier: ModelRequest['tier'];
  system: string;
  examples: [request: string, reply: string][];
  maxTokens: number;
}

export interface Consultation extends Pick<ModelRequest, 'agent' | 'grammar'> {
  request: string;
  signal: AbortSignal;
  emit: Emit;
}

function tooLong(): Failure {
  return new Failure({
    en: 'The question is too long for this small model. Try a shorter one.',
    ja: '質問が長すぎて、この小型モデルでは扱えません。短くしてお試しください。',
  });
}

/** One request with no tools. Its text is not shown as it comes, since code has yet to check it. Empty if it is not whole. */
export async function consult(
  model: Model,
  { examples, ...job }: Job,
  { request, signal, emit, ...options }: Consultation,
): Promise<string> {
  const turns = [...examples.flat(), request];
  // Some servers make room by silently dropping the start of a prompt.
  if (estimateTokens(job.system + turns.join('\n')) + job.maxTokens > model.contextTokens) throw tooLong();
  const messages = turns.map((content, at): Message => ({ role: at % 2 === 0 ? 'user' : 'assistant', content }));
  const reply = await model.respond(
    { ...job, ...options, tools: [], messages },
    { signal, emit: (event) => event.type !== 'text' && emit(event) },
  );
  emit({ type: 'usage', model: reply.model, usage: reply.usage });
  if (reply.stopReason === 'model_context_window_exceeded') throw tooLong();
  return ['refusal', 'max_tokens'].includes(reply.stopReason) ? '' : textOf(reply.content).trim();
}
