import {
  type CallToolResult,
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Tool,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import project from '../../../package.json' with { type: 'json' };
import { unlessAborted } from '../../base/abort.ts';
import { Failure } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { fillVariables } from '../../workspace/mcp/variables.ts';
import { detailOf } from './results.ts';
import { httpTransport, stdioTransport } from './transports.ts';
import * as troubles from './troubles.ts';
import type { Vault } from './vault.ts';

function newClient(): Client {
  // It declares no capability, so a server cannot ask for files, for the model or for the reader's input.
  const versionNegotiation = { mode: 'auto', probe: { timeoutMs: 10_000 } } as const;
  return new Client({ name: 'jubako', version: project.version }, { versionNegotiation });
}

function causesOf(error: unknown): Error[] {
  if (!(error instanceof Error)) return [];
  return [error, ...causesOf(error.cause ?? (error as { data?: { cause?: unknown } }).data?.cause)];
}

function toFailure(error: unknown, vault: Vault, lastWords = ''): Failure {
  const { name, server } = vault.connector;
  const causes = causesOf(error);
  const foreseen = causes.find((cause) => cause instanceof Failure);
  if (foreseen) return foreseen;
  const has = (test: (cause: Error) => boolean): boolean => causes.some(test);
  const detail = detailOf(lastWords || (causes.at(-1)?.message ?? ''), vault);
  if (has((cause) => cause instanceof SdkError && cause.code === SdkErrorCode.RequestTimeout))
    return troubles.tooSlow(name);
  if (
    has(
      (cause) =>
        cause instanceof UnauthorizedError || (cause instanceof SdkHttpError && /40[13]/.test(`${cause.status}`)),
    )
  )
    return troubles.keyRefused(name);
  if ('command' in server && has((cause) => (cause as NodeJS.ErrnoException).code === 'ENOENT'))
    return troubles.notInstalled(name, server.command);
  return error instanceof ProtocolError ? troubles.refused(name, detail) : troubles.down(name, detail);
}

/** A live connection to one server. Whatever goes wrong with it is thrown as a Failure. */
export class Session {
  tools: Tool[] = [];
  readonly #client = newClient();
  readonly #ended = new AbortController();
  #closeTransport?: () => Promise<void>;
  /** The end of what a program wrote to stderr, which is usually why it stopped. */
  #lastWords = '';

  constructor(
    readonly host: Host,
    readonly vault: Vault,
  ) {}

  get hasEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  async open(timeout: number): Promise<void> {
    const { name, server: declared, disabledTools } = this.vault.connector;
    const options = { timeout, signal: this.#ended.signal };
    try {
      const server = fillVariables(declared, this.vault.values());
      const transport =
        'command' in server ? stdioTransport(this.host, server) : httpTransport(this.host, server, this.vault);
      this.#closeTransport = () => transport.close();
      if ('stderr' in transport) {
        transport.stderr?.on('data', (chunk) => {
          this.#lastWords = `${this.#lastWords}${chunk}`.slice(-10_000);
        });
      }
      await this.#client.connect(transport, options);
      this.#client.onclose = () => this.#ended.abort(new Error('the connection was closed'));
      this.#client.onerror = ({ message }) => {
        if (/exceeded maximum size|more than \d+ MB/.test(message)) void this.close(troubles.tooLarge(name));
      };
      const { tools } = await this.#client.listTools(undefined, options);
      this.tools = tools.filter((tool) => !disabledTools.includes(tool.name));
    } catch (error) {
      void this.close();
      const said = this.#lastWords.trim().split('\n');
      throw toFailure(error, this.vault, said.findLast((line) => /error/i.test(line)) ?? said.at(-1));
    }
  }

  async call(
    name: string,
    input: Record<string, unknown>,
    timeout: number,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    try {
      const calling = this.#client.callTool({ name, arguments: input }, { timeout, signal });
      return await unlessAborted(calling, this.#ended.signal);
    } catch (error) {
      signal.throwIfAborted();
      const isStillSound = error instanceof ProtocolError || (error as SdkError).code === SdkErrorCode.RequestTimeout;
      if (!isStillSound) void this.close();
      throw toFailure(error, this.vault);
    }
  }

  async close(reason: Error = new Error('the connection was closed')): Promise<void> {
    this.#ended.abort(reason);
    await this.#closeTransport?.().catch(() => {});
  }
}
