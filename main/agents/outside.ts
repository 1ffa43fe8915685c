import type { Answer } from '../store/records.ts';
import { enablesTool } from '../workspace/enabled-tools.ts';
import type { Agent } from '../workspace/model.ts';
import type { Inquiry } from './inquiry.ts';
import type { Tool } from './tools/tool.ts';

/**
 * Tools that reach beyond the package's text, for one question. They run in the main process, whoever calls them.
 * Where `agent` is undefined, the caller is the orchestrator.
 */
export interface Toolbox {
  /** The orchestrator's must be the same from one question to the next: a change starts its history afresh. */
  tools(agent: Agent | undefined): Tool[] | Promise<Tool[]>;
  /** Text that goes with the question, or with the agent's task. */
  briefing?(agent: Agent | undefined): string | Promise<string>;
  /** Agents that join the package's for this question, or stand in for those of the same name. */
  agents?: Agent[];
  /** Adds what its tools produced to the finished answer. */
  conclude?(answer: Answer): Answer | Promise<Answer>;
  /** Called when the question has ended, however it ended. */
  close?(): void;
}

export async function outsideTools({ toolboxes, workspace, emit }: Inquiry, agent?: Agent): Promise<Tool[]> {
  const tools = await Promise.all(toolboxes.map((toolbox) => toolbox.tools(agent)));
  return tools
    .flat()
    .filter(({ name }) => enablesTool(workspace, name))
    .map((tool) => ({
      ...tool,
      run(input, signal) {
        emit({ type: 'live-data' });
        return tool.run(input, signal);
      },
    }));
}

export async function outsideBriefing({ toolboxes }: Inquiry, agent?: Agent): Promise<string> {
  const parts = await Promise.all(toolboxes.map((toolbox) => toolbox.briefing?.(agent)));
  return parts.filter(Boolean).join('\n\n');
}

export function withLentAgents(own: Agent[], toolboxes: Toolbox[]): Agent[] {
  const lent = toolboxes.flatMap(({ agents = [] }) => agents);
  return [...new Map([...own, ...lent].map((agent) => [agent.name, agent])).values()];
}

export async function concluded({ toolboxes }: Inquiry, draft: Answer): Promise<Answer> {
  let answer = draft;
  for (const toolbox of toolboxes) answer = (await toolbox.conclude?.(answer)) ?? answer;
  return answer;
}
