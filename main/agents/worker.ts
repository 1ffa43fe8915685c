import { threadId } from 'node:worker_threads';
import { z } from 'zod';
import { unlessAborted } from '../base/abort.ts';
import type { LineRange } from '../base/line-range.ts';
import { serveParent } from '../base/threads.ts';
import type { Model, ModelReply, ModelRequest, ToolSpec } from '../models/model.ts';
import type { SearchOptions } from '../search/model.ts';
import type { Workspace } from '../workspace/model.ts';
import { checkCitations } from './citations.ts';
import { docsRead } from './docs-read.ts';
import type { AgentEvent } from './events.ts';
import { judgeEntry } from './evidence/judge.ts';
import { sealEvidence } from './evidence/seal.ts';
import { findPassages } from './guided/passages.ts';
import { investigate, type Report } from './investigator/investigate.ts';
import type { Brief } from './investigator/prompt.ts';
import { lookUp } from './lookup.ts';
import type { Limits } from './loop.ts';
import type { Mention } from './mentions.ts';
import { gather } from './offline/gather.ts';
import { findLeads } from './offline/leads.ts';
import { nearbyTexts } from './offline/nearby-texts.ts';
import { buttonsToAskAbout, screensInCode } from './offline/starters.ts';
import { openSources, type Sources } from './sources.ts';
import type { Tool, ToolResult } from './tools/tool.ts';

// An agent worker. It holds no credentials and opens no connection: it asks the main thread to call the model.

/** What the main thread offers. `job` tells one delegation from another. */
export interface Dispatcher {
  respond(job: number, request: ModelRequest): Promise<ModelReply>;
  callTool(job: number, call: { name: string; input: unknown }): Promise<ToolResult | { error: string }>;
  emit(job: number, event: AgentEvent): void;
}

/** Everything that reads the package or its index, and so must stay off the main thread. */
const queries = {
  lookUp,
  docsRead,
  findLeads,
  nearbyTexts,
  buttonsToAskAbout,
  screensInCode,
  sealEvidence,
  judgeEntry,
  gather: async (...args: Parameters<typeof gather>) => ({ ...(await gather(...args)), thread: threadId }),
  findPassages: (...args: Parameters<typeof findPassages>) => ({ ...findPassages(...args), thread: threadId }),
  search: ({ index }: Sources, query: string, options: SearchOptions) => index.search(query, options),
  paths: ({ index }: Sources, within: string[]) => index.paths(within),
  textsShownBy: ({ index }: Sources, paths: string[]) => index.textsShownBy(paths),
  readText: ({ files }: Sources, path: string) => files.text(path),
  checkCitations: ({ files }: Sources, mentions: Mention[], shown: LineRange[]) =>
    checkCitations(files, mentions, shown),
};
export type Queries = typeof queries;

const opened = new Map<string, Sources>();
const running = new Map<number, AbortController>();

function sourcesIn(folder: string): Sources {
  const sources = opened.get(folder);
  if (!sources) throw new Error('The package is not open.');
  return sources;
}

/** Stands in for a tool of the main process, which checks the input and tells the reader what it is doing. */
function relayedTool(job: number, { name, description = '', input_schema }: ToolSpec): Tool {
  return {
    name,
    description,
    input: z.unknown(),
    jsonSchema: input_schema,
    step: () => ({ kind: 'thinking' }),
    async run(input, signal) {
      const result = await unlessAborted(parent.callTool(job, { name, input }), signal);
      if ('error' in result) throw new Error(result.error);
      return result;
    },
  };
}

const jobs = {
  open(folder: string, workspace: Workspace): void {
    opened.set(folder, openSources(folder, workspace));
  },

  close(folder: string): void {
    opened.get(folder)?.index.close();
    opened.delete(folder);
  },

  query(folder: string, name: keyof Queries, args: unknown[]): unknown {
    return (queries[name] as (sources: Sources, ...rest: unknown[]) => unknown)(sourcesIn(folder), ...args);
  },

  async investigate(
    folder: string,
    job: number,
    brief: Brief,
    limits: Limits,
    outside: ToolSpec[],
  ): Promise<Report & { thread: number }> {
    const controller = new AbortController();
    running.set(job, controller);
    try {
      const emit = (event: AgentEvent): void => void parent.emit.asEvent(job, event);
      const respond: Model['respond'] = (request, { signal }) => unlessAborted(parent.respond(job, request), signal);
      const tools = outside.map((spec) => relayedTool(job, spec));
      const run = { model: { respond }, tools, limits, signal: controller.signal, emit };
      return { ...(await investigate(sourcesIn(folder), brief, run)), thread: threadId };
    } finally {
      running.delete(job);
    }
  },

  stop(job: number): void {
    running.get(job)?.abort();
  },
};
export type AgentJobs = typeof jobs;

const parent = serveParent<Dispatcher>(jobs);
