import type { Tool as ServerTool } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { defineTool, type Tool } from '../../agents/tools/tool.ts';
import { unlessAborted } from '../../base/abort.ts';
import { shorten } from '../../base/text.ts';
import { previewOf, signInOffer } from '../../connectors/mcp/consent.ts';
import type { Link } from '../../connectors/mcp/link.ts';
import { bounded } from '../../connectors/mcp/results.ts';
import { SignInNeeded } from '../../connectors/mcp/troubles.ts';

// Two fixed tools stand for all of the servers' own. A server can have a hundred, and can be down tomorrow, while the
// orchestrator's list must stay small and the same from one question to the next.

const SUMMARY_LENGTH = 160;
const DECLINED = 'The reader declined, so nothing was sent. Say so, and do not try again or by another way.';

const summary = ({ name, description = '' }: ServerTool): string =>
  `- ${name}: ${shorten(description.replace(/\s+/g, ' '), SUMMARY_LENGTH)}`;

function toolNamed(tools: ServerTool[], name: string): ServerTool {
  const tool = tools.find((each) => each.name === name);
  if (!tool)
    throw new Error(bounded(`It has no tool named ${name}. It has: ${tools.map((each) => each.name).join(', ')}.`));
  return tool;
}

export function orchestratorTools(links: Link[], onSignIn: (link: Link) => void): Tool[] {
  /** Whatever the model makes of a refusal, the reader is not asked the same thing twice in one question. */
  const declined = new Set<string>();

  async function open(name: string, signal: AbortSignal): Promise<{ link: Link; tools: ServerTool[] }> {
    const link = links.find(({ connector }) => connector.name === name);
    if (!link) throw new Error(`Choose a connector from: ${links.map(({ connector }) => connector.name).join(', ')}.`);
    const tools = await unlessAborted(link.tools(), signal).catch((error) => {
      if (!(error instanceof SignInNeeded)) throw error;
    });
    if (tools && !link.needsSignIn) return { link, tools };
    if (declined.has(name) || !(await link.host.confirm(signInOffer(link.connector), signal))) {
      declined.add(name);
      throw new SignInNeeded(name);
    }
    await link.signIn(signal);
    onSignIn(link);
    return { link, tools: await unlessAborted(link.tools(), signal) };
  }

  const describe = defineTool({
    name: 'describe_connector',
    description: 'Lists a connector’s tools. Given the names of some, it returns their descriptions and input schemas.',
    input: z.object({ connector: z.string(), tools: z.array(z.string()).optional() }),
    step: ({ connector }) => ({ kind: 'using-tool', subject: connector }),
    async run({ connector, tools: names = [] }, signal) {
      const { tools } = await open(connector, signal);
      const chosen = names.map((name) => toolNamed(tools, name));
      const details = chosen.map(({ name, description, inputSchema }) =>
        JSON.stringify({ name, description, inputSchema }),
      );
      return { text: bounded((chosen.length > 0 ? details : tools.map(summary)).join('\n') || 'It has no tools.') };
    },
  });

  const use = defineTool({
    name: 'use_connector',
    description:
      'Calls a connector’s tool, once the reader has seen the input and confirmed it. Read its schema first with ' +
      'describe_connector. Do not ask for confirmation yourself. Delegate whatever an agent can read unasked.',
    input: z.object({ connector: z.string(), tool: z.string(), input: z.record(z.string(), z.unknown()).default({}) }),
    step: ({ connector }) => ({ kind: 'using-tool', subject: connector }),
    async run({ connector, tool, input }, signal) {
      const { link, tools } = await open(connector, signal);
      const { inputSchema } = toolNamed(tools, tool);
      const lacking = inputSchema.required?.filter((field) => !(field in input)) ?? [];
      if (lacking.length > 0)
        throw new Error(bounded(`The input lacks ${lacking.join(', ')}. ${JSON.stringify(inputSchema)}`));
      const key = JSON.stringify([connector, tool, input]);
      if (declined.has(key) || !(await link.host.confirm(await previewOf(link.connector, tool, input), signal))) {
        declined.add(key);
        return { text: DECLINED };
      }
      return link.call(tool, input, signal).catch((error: Error) => {
        throw new Error(`${error.message} If it gave no answer, it may still have acted: check before you repeat it.`);
      });
    },
  });

  return [describe, use];
}
