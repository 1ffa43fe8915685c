import { z } from 'zod';
import { isPrivateChannel } from '../../base/addresses.ts';
import type { WorkspaceFiles } from '../files.ts';
import { count, flag, names, text } from '../formats/field-types.ts';
import { type Document, fieldsOf, lineOfField } from '../formats/front-matter.ts';
import { isMap } from '../formats/is-map.ts';
import { parseJson } from '../formats/json.ts';
import { parseFields } from '../formats/lenient-yaml.ts';
import type { Agent } from '../model.ts';
import { didYouMean } from '../suggest.ts';
import { CredentialSieve } from './credentials.ts';
import type { Connector, ConnectorServer } from './model.ts';
import { toolsListedFor } from './tool-names.ts';

const MCP_FILES = ['.kiro/settings/mcp.json', '.mcp.json'];

const texts = z.record(z.string(), z.string(), 'a map of "NAME: value" lines');
const FIELDS = {
  type: text,
  command: text,
  args: z.array(z.string(), 'a list'),
  env: texts,
  url: text,
  headers: texts,
  oauth: z.object({ clientId: text, clientSecret: text, scopes: names, callbackPort: count }, 'a map').partial(),
  description: text,
  kind: names,
  readOnly: names,
  agents: names,
  disabledTools: names,
  disabled: flag,
};
type Fields = Partial<z.infer<z.ZodObject<typeof FIELDS>>>;

/** What well-known services are for, so that a file written for another tool needs no `kind`. */
const KINDS: Record<string, RegExp> = {
  tracker: /jira|atlassian|linear|asana|backlog|redmine|youtrack/i,
  data: /bigquery|snowflake|redshift|databricks|postgres|mysql/i,
  figma: /figma/i,
};

type Source = Pick<Document, 'path' | 'text'> & { table: unknown };

interface Declaration extends Fields {
  name: string;
  path: string;
  line: number;
}

function settingsSource(files: WorkspaceFiles): Source[] {
  const path = files.parts.find((part) => part.path === files.settingsPath)?.path;
  if (!path || files.problems.some(({ file, severity }) => file === path && severity === 'error')) return [];
  const written = files.text(path);
  const { data, repairs } = parseFields(written);
  const key = Object.keys(data).find((each) => each.toLowerCase() === 'connectors') ?? '';
  const broken = repairs.find(({ message }) => message.startsWith(`"${key}"`));
  if (broken) files.error(path, broken.line, 'The connectors must be valid YAML, or a credential could be missed.');
  return broken ? [] : [{ path, text: written, table: data[key] }];
}

/** VS Code calls the table `servers`, and a Claude Code plugin leaves out the wrapper. */
function serverTable(data: unknown): unknown {
  if (!isMap(data)) return undefined;
  const isServer = (each: unknown): boolean => isMap(each) && ('command' in each || 'url' in each);
  return data.mcpServers ?? data.servers ?? (Object.values(data).some(isServer) ? data : undefined);
}

/** Some tools write the command and its arguments as one list. */
function withCommandApart(server: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(server.command)) return server;
  const [command, ...args] = server.command.concat(server.args ?? []);
  return { ...server, command, args };
}

function mcpFileSource(files: WorkspaceFiles, path: string): Source | undefined {
  return files.includeToolSettings(path, (written) => {
    const table = serverTable(parseJson(written));
    return isMap(table) && Object.keys(table).length > 0 ? { path, text: written, table } : undefined;
  });
}

function declarationsIn(files: WorkspaceFiles, source: Source): Declaration[] {
  const { path, table } = source;
  // Claude Code's agents list their servers, and may name one that is defined elsewhere.
  const entries = [table].flat().flatMap((each) => (isMap(each) ? Object.entries(each) : []));
  return entries.flatMap(([name, written]) => {
    const line = lineOfField(source, name);
    const sieve = new CredentialSieve();
    const data = Object.values(sieve.servers({ written }) as object)[0];
    if (!isMap(data)) {
      files.warn(path, line, `Connector "${name}" is ignored: it should be a map with a "command" or a "url".`);
      return [];
    }
    for (const variable of new Set(sieve.leftOut.map((each) => each.variable))) {
      const advice = `Readers enter it in Settings. Write \${${variable}} here, or \${${variable}:-value} if it is no secret.`;
      files.warn(path, line, `Connector "${name}" seems to hold a credential, which is not packed. ${advice}`);
    }
    return { ...fieldsOf(files, { ...source, data: withCommandApart(data) }, FIELDS), name, path, line };
  });
}

/** The server, or what is wrong with it. */
function serverOf({
  type,
  command,
  args = [],
  env = {},
  url,
  headers = {},
  oauth = {},
}: Fields): ConnectorServer | string {
  if (type && !/^(?:stdio|local|remote|(?:streamable-?)?http)$/i.test(type))
    return `Jubako speaks stdio and Streamable HTTP, not "${type}"`;
  if (command && url) return 'it has both a "command" and a "url"';
  if (command) return { command, args, env };
  if (!url) return 'it has no "command" or "url"';
  const isSafe = url.includes('${') || (URL.canParse(url) && isPrivateChannel(new URL(url)));
  return isSafe ? { url, headers, oauth } : 'its "url" must be https, or http on this computer';
}

/** The first declaration that has a server gives it. Others of that name can only add what the package says of it. */
function toConnector(files: WorkspaceFiles, namesakes: Declaration[], agentNames: string[]): Connector[] {
  const defining = namesakes.find(({ command, url }) => command || url) ?? (namesakes[0] as Declaration);
  const { name, path, line } = defining;
  const notes: Fields = Object.assign({}, ...namesakes.toReversed());
  const { description = '', readOnly = [], disabledTools = [], agents, kind, disabled } = notes;
  if (disabled) return [];
  const server = serverOf(defining);
  if (typeof server === 'string') {
    files.warn(path, line, `Connector "${name}" is ignored: ${server}.`);
    return [];
  }
  for (const agent of agents?.filter((each) => !agentNames.includes(each)) ?? []) {
    files.warn(path, line, `There is no agent "${agent}".${didYouMean(agent, agentNames)}`);
  }
  for (const pattern of readOnly.filter((tool) => tool.includes('*'))) {
    files.warn(path, line, `"${pattern}" is ignored: name each read-only tool, so that readers see what they approve.`);
  }
  const identity = [name, defining.url, defining.command, ...(defining.args ?? [])].join(' ');
  return [
    {
      name,
      path,
      description,
      kinds: kind ?? Object.keys(KINDS).filter((each) => KINDS[each]?.test(identity)),
      server,
      readOnly: readOnly.filter((tool) => !tool.includes('*') && !disabledTools.includes(tool)),
      agents,
      disabledTools,
    },
  ];
}

/** In Kiro and Claude Code, naming a server on an agent is enough. Here it is not, and the author should know. */
function warnOfEmptyGrants(files: WorkspaceFiles, connector: Connector, agents: Agent[]): void {
  for (const agent of agents) {
    const namesIt = agent.connectorTools?.allowed.some((glob) => glob.startsWith(`${connector.name}/`));
    if (!agent.path || !namesIt || toolsListedFor(agent, connector).length > 0) continue;
    const advice = `List those that only read under "readOnly" for that connector in ${files.settingsPath}.`;
    files.warn(agent.path, 1, `This agent gets none of the tools of "${connector.name}". ${advice}`);
  }
}

/** From `package.yaml`, then Kiro's and Claude Code's files at the root, then the agents. Never from a repository. */
export function readConnectors(files: WorkspaceFiles, agentDocuments: Document[], agents: Agent[]): Connector[] {
  const declarations = [
    ...settingsSource(files),
    ...files.readEach(MCP_FILES, (path) => mcpFileSource(files, path)),
    ...agentDocuments.map((document) => ({ ...document, table: document.data.mcpServers })),
  ].flatMap((source) => declarationsIn(files, source));
  const connectors = [...new Set(declarations.map(({ name }) => name))].flatMap((name) =>
    toConnector(
      files,
      declarations.filter((each) => each.name === name),
      agents.map((agent) => agent.name),
    ),
  );
  for (const connector of connectors) warnOfEmptyGrants(files, connector, agents);
  return connectors;
}
