import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageStreamParams } from '@anthropic-ai/sdk/resources/messages/messages';
import { z } from 'zod';
import type { SignIn } from '../base/sign-in.ts';
import type { Connection, Endpoint, Offered } from '../store/model-settings.ts';
import { type Client, type Credentials, clientFor } from './clients.ts';
import { faultOf, isTooLong, retryDelay, toFailure } from './faults.ts';
import { lineupOf } from './lineup.ts';
import { type Message, type Model, type ModelCall, type ModelReply, type ModelRequest, NO_USAGE } from './model.ts';

// A model behind the Messages API: Claude, a cloud, a company's gateway or a server of the reader's own.

export interface Access {
  endpoint: Endpoint;
  credentials: Credentials;
  signIn?: SignIn;
  /** Investigators who all find the sign-in gone share one tab of the browser. */
  signingIn?: Promise<string>;
  fetch: typeof globalThis.fetch;
}

const MAX_OUTPUT_TOKENS = 16_000;
const MAX_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;
const CACHE = { type: 'ephemeral' } as const;
/** A small model would spend its whole short reply on thinking. Ollama heeds the first switch, and llama.cpp the second. */
const PLAIN_REPLY = {
  thinking: { type: 'disabled' },
  chat_template_kwargs: { enable_thinking: false },
  temperature: 0,
} as const;

/** Anthropic's list and OpenAI's, which llama.cpp, Ollama and LM Studio give, have this much in common. */
const listSchema = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      display_name: z.string().nullish(),
      lifecycle: z.string().nullish(),
      max_input_tokens: z.number().nullish(),
      meta: z.object({ n_ctx: z.number().nullish() }).nullish(),
    }),
  ),
});

/** With a sign-in, a token that is refused is renewed once, in the browser if need be. */
async function withClient<Result>(
  access: Access,
  { signal, emit }: ModelCall,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { endpoint, credentials, signIn, fetch } = access;
  if (!signIn) return work(await clientFor(endpoint, credentials, fetch));
  const token = async (refused?: string): Promise<string> => {
    const kept = await signIn.token(refused);
    if (kept) return kept;
    emit({ type: 'step', step: { kind: 'signing-in' } });
    access.signingIn ??= signIn.start(signal);
    return access.signingIn;
  };
  const apiKey = await token();
  return work(await clientFor(endpoint, { apiKey }, fetch)).catch(async (error) => {
    if (faultOf(error) !== 'key') throw error;
    return work(await clientFor(endpoint, { apiKey: await token(apiKey) }, fetch));
  });
}

/** One cache entry serves every question to this agent, and the other grows with this conversation. */
function cached(
  { kind }: Endpoint,
  { system, messages }: ModelRequest,
): Pick<MessageStreamParams, 'system' | 'messages' | 'cache_control'> {
  const standing = [{ type: 'text' as const, text: system, cache_control: CACHE }];
  if (kind !== 'bedrock' && kind !== 'vertex') return { system: standing, messages, cache_control: CACHE };
  // The clouds are not known to take the request's own marker, so it goes on the last block.
  const marked = messages.map(({ role, content }, at) => {
    const blocks = typeof content === 'string' ? [{ type: 'text' as const, text: content }] : content;
    const isLast = (index: number): boolean => at === messages.length - 1 && index === blocks.length - 1;
    return {
      role,
      content: blocks.map((block, index) => (isLast(index) ? { ...block, cache_control: CACHE } : block)),
    };
  });
  return { system: standing, messages: marked as Message[] };
}

async function streamOnce(client: Client, body: MessageStreamParams, { signal, emit }: ModelCall): Promise<ModelReply> {
  const stream = client.messages.stream(body, { signal });
  let text = '';
  stream.on('text', (delta) => {
    text += delta;
    emit({ type: 'text', text });
  });
  const { model, content, stop_reason, usage } = await stream.finalMessage();
  return {
    // The model that answered, which behind a gateway may not be the one that was asked for.
    model: model || body.model,
    content,
    stopReason: stop_reason ?? 'end_turn',
    usage: {
      input: usage.input_tokens ?? 0,
      output: usage.output_tokens ?? 0,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
    },
  };
}

export function remoteModel(access: Access, connection: Connection): Model {
  const lineup = lineupOf(connection);
  const byAgent = new Map(Object.entries(connection.choices.agents ?? {}));
  let asksForPlainReply = lineup.isOwnServer && lineup.plan === 'guided';
  return {
    id: `${access.endpoint.url} ${lineup.capable}`,
    contextTokens: lineup.contextTokens,
    small: lineup.plan === 'guided' ? { name: lineup.capable, isLocal: false } : undefined,
    async respond(request, call) {
      const { agent = '', tier, tools, maxTokens = MAX_OUTPUT_TOKENS } = request;
      const model = byAgent.get(agent) ?? lineup[tier];
      const body = {
        model,
        // Claude's thinking cannot be turned off, and counts against the limit.
        max_tokens: lineup.isClaude ? MAX_OUTPUT_TOKENS : maxTokens,
        ...cached(access.endpoint, request),
        ...(tools.length > 0 && { tools }),
      };
      for (let attempt = 0; ; attempt++) {
        const extras = asksForPlainReply && PLAIN_REPLY;
        try {
          return await withClient(access, call, (client) => streamOnce(client, { ...body, ...extras }, call));
        } catch (error) {
          call.signal.throwIfAborted();
          if (isTooLong(error))
            return { model, content: [], stopReason: 'model_context_window_exceeded', usage: NO_USAGE };
          // The name may be an alias of Claude, which takes none of them.
          if (extras && (error as { status?: number }).status === 400) {
            asksForPlainReply = false;
            continue;
          }
          const seconds = retryDelay(error, attempt);
          if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt === MAX_RETRIES)
            throw toFailure(error, Boolean(access.credentials.apiKey));
          call.emit({ type: 'step', step: { kind: 'waiting', subject: `${Math.ceil(seconds)}` } });
          await sleep(seconds * 1000, undefined, { signal: call.signal });
        }
      }
    },
  };
}

/** Empty for a service that has no list, as many gateways have not. Undefined if it withheld its list this time. */
export async function listModels(access: Access, call: ModelCall): Promise<Offered[] | undefined> {
  try {
    const options = { query: { limit: 1000 }, signal: call.signal };
    const listed = await withClient(access, call, async (client) => client.get?.('/v1/models', options));
    return (listSchema.safeParse(listed).data?.data ?? [])
      .filter(({ lifecycle }) => lifecycle !== 'retired')
      .map(({ id, display_name, max_input_tokens, meta }) => ({
        id,
        name: display_name ?? id,
        contextTokens: max_input_tokens || meta?.n_ctx || undefined,
      }));
  } catch (error) {
    const { status } = error as { status?: number };
    if (!status || faultOf(error) === 'proxy') throw toFailure(error, Boolean(access.credentials.apiKey));
    return status === 404 || status === 405 ? [] : undefined;
  }
}

/** Sends the smallest real request, since a key can be valid and still have no credit. */
export async function tryModel(access: Access, model: string, call: ModelCall): Promise<void> {
  const body = { model, max_tokens: 1, messages: [{ role: 'user' as const, content: 'Hello' }] };
  await withClient(access, call, (client) => client.messages.create(body, { signal: call.signal })).catch((error) => {
    throw toFailure(error, Boolean(access.credentials.apiKey));
  });
}
