import { availableParallelism } from 'node:os';
import type { ChatHistoryItem, Llama } from 'node-llama-cpp';
import { getLlama, LlamaChat, LlamaLogLevel, resolveChatWrapper } from 'node-llama-cpp';
import { serveParentProcess } from '../../base/processes.ts';
import { type ModelReply, type ModelRequest, NO_USAGE, textOf } from '../model.ts';
import { useSystemAllocator } from './allocator.ts';
import { isGguf } from './gguf.ts';

// The model's own process. llama.cpp ends the whole process when it runs out of memory or meets a bad file.

export interface Loading {
  file: string;
  /** At most. A model that was trained on less, or a computer with little memory, gets less. */
  contextTokens: number;
  threads?: number;
}

const DEFAULT_MAX_TOKENS = 1024;
/** Thinking takes a laptop minutes, and under a grammar it would come out as the answer. Each family has its own switch. */
const WITHOUT_THINKING = {
  jinjaTemplate: { reasoning: false },
  qwen: { thoughts: 'discourage' },
  gemma4: { reasoning: false },
  seed: { thinkingBudget: 0 },
} as const;

/** One for each of the plan's three prompts, so that the model reads each once and not for every question. */
const SEQUENCES = 3;

/** The sequence that was used longest ago comes first. */
let loaded: { llama: Llama; readers: { chat: LlamaChat; system?: string }[] };
let lastJob: Promise<unknown> = Promise.resolve();
const running = new Map<number, AbortController>();

/** The sequence that has already read this system prompt, or else the one that has been idle longest. */
function chatFor(system: string): LlamaChat {
  const { readers } = loaded;
  const { chat } = readers.find((reader) => reader.system === system) ?? (readers[0] as (typeof readers)[number]);
  loaded.readers = [...readers.filter((reader) => reader.chat !== chat), { chat, system }];
  return chat;
}

async function generate(request: ModelRequest, signal: AbortSignal): Promise<Omit<ModelReply, 'model'>> {
  signal.throwIfAborted();
  const { system, messages, grammar, maxTokens = DEFAULT_MAX_TOKENS } = request;
  const chat = chatFor(system);
  const chatHistory: ChatHistoryItem[] = [
    { type: 'system', text: system },
    ...messages.map(
      ({ role, content }): ChatHistoryItem =>
        role === 'user' ? { type: 'user', text: textOf(content) } : { type: 'model', response: [textOf(content)] },
    ),
    { type: 'model', response: [] },
  ];
  const input = chat.chatWrapper
    .generateContextState({ chatHistory })
    .contextText.tokenize(chat.model.tokenizer).length;
  // Left to itself, the library would make room by silently dropping evidence.
  if (input + maxTokens >= chat.sequence.contextSize)
    return { content: [], stopReason: 'model_context_window_exceeded', usage: NO_USAGE };

  const before = chat.sequence.tokenMeter.getState();
  const { response, metadata } = await chat.generateResponse(chatHistory, {
    signal,
    maxTokens,
    grammar: grammar ? await loaded.llama.createGrammar({ grammar }) : undefined,
    // The library's default penalty makes a model avoid a figure that it has just written.
    repeatPenalty: false,
    budgets: { thoughtTokens: 0 },
    contextShift: { size: 1 },
  });
  return {
    content: [{ type: 'text', text: response, citations: null }],
    stopReason: metadata.stopReason === 'maxTokens' ? 'max_tokens' : 'end_turn',
    usage: { ...NO_USAGE, input, output: chat.sequence.tokenMeter.diff(before).usedOutputTokens },
  };
}

const jobs = {
  async load({ file, contextTokens, threads }: Loading): Promise<void> {
    if (!(await isGguf(file))) throw new Error('Not a GGUF file.');
    useSystemAllocator();
    // It would otherwise fetch and compile llama.cpp where no ready-made binary fits.
    const llama = await getLlama({ build: 'never', skipDownload: true, logLevel: LlamaLogLevel.disabled });
    // Its own choice is never under four, and threads that share a core spend their time waiting for each other.
    llama.maxThreads = threads ?? Math.min(llama.cpuMathCores, availableParallelism());
    const model = await llama.loadModel({ modelPath: file });
    const context = await model.createContext({ contextSize: { max: contextTokens }, sequences: SEQUENCES });
    const chatWrapper = resolveChatWrapper(model, { customWrapperSettings: WITHOUT_THINKING });
    const newChat = (): LlamaChat => new LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
    loaded = { llama, readers: Array.from({ length: SEQUENCES }, () => ({ chat: newChat() })) };
  },

  /** One at a time: side by side they would be no faster. */
  respond(job: number, request: ModelRequest): Promise<Omit<ModelReply, 'model'>> {
    const controller = new AbortController();
    running.set(job, controller);
    const reply = lastJob.then(() => generate(request, controller.signal)).finally(() => running.delete(job));
    lastJob = reply.catch(() => {});
    return reply;
  },

  stop(job: number): void {
    running.get(job)?.abort();
  },
};
export type LocalJobs = typeof jobs;

serveParentProcess(jobs);
