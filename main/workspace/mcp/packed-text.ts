import { stripComments } from 'jsonc-parser';
import { stringify } from 'yaml';
import { isMap } from '../formats/is-map.ts';
import { parseJson } from '../formats/json.ts';
import { parseFields } from '../formats/lenient-yaml.ts';
import { MARKDOWN_FILE } from '../layouts.ts';
import { CredentialSieve } from './credentials.ts';

const MCP_FILE = /(?:^|\/)\.?(?:[\w-]+[._-])?mcp(?:[._-](?:config|settings|local))?\.jsonc?$/i;
const SETTINGS_FILE = /(?:^|\/)context\/package\.ya?ml$/i;
const TABLE_KEY = /^(?:mcp[_-]?servers|connectors)$/i;
const FRONT_MATTER = /^(\s*---[ \t]*\n)(.*?\n)(?=---)/s;

/** `data` with every table of servers in it sifted, however deep. */
function sifted(data: unknown, sieve: CredentialSieve): unknown {
  if (Array.isArray(data)) return data.map((each) => sifted(each, sieve));
  if (!isMap(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      TABLE_KEY.test(key) ? sieve.servers(value) : sifted(value, sieve),
    ]),
  );
}

function siftJson(text: string, isAllServers: boolean, sieve: CredentialSieve): string {
  const data = parseJson(text);
  // Other tools call the table `servers`, or leave out the wrapper.
  const clean = isAllServers && isMap(data) ? Object.values(sieve.servers({ data }) as object)[0] : sifted(data, sieve);
  // Left as it was written where that says no more, so that its lines stay those of the repository.
  const [written, rewritten] = [stripComments(text), `${JSON.stringify(clean, null, 2) ?? ''}\n`];
  return written.replace(/\s/g, '') === rewritten.replace(/\s/g, '') ? written : rewritten;
}

function siftYaml(text: string, sieve: CredentialSieve): string {
  return stringify(sifted(parseFields(text).data, sieve), { lineWidth: 0 });
}

function sift(names: string[], text: string, sieve: CredentialSieve): string {
  const isNamed = (pattern: RegExp): boolean => names.some((name) => pattern.test(name.replaceAll('\\', '/')));
  if (isNamed(MCP_FILE)) return siftJson(text, true, sieve);
  if (isNamed(/\.jsonc?$/i)) return /"mcpServers"\s*:/.test(text) ? siftJson(text, false, sieve) : text;
  if (isNamed(SETTINGS_FILE)) return /connectors|mcp_?servers/i.test(text) ? siftYaml(text, sieve) : text;
  const [whole = '', opening, fields = ''] = (isNamed(MARKDOWN_FILE) && FRONT_MATTER.exec(text)) || [];
  if (!/^\s*mcpServers\s*:/m.test(fields)) return text;
  return opening + siftYaml(fields, sieve) + text.slice(whole.length);
}

/**
 * A file as it may be packed: without the credentials of any server that it defines, and without its comments, which
 * often hold old ones. Undefined if it is too broken to tell. `names` are its own and that of the file it links to.
 */
export function withoutConnectorCredentials(names: string[], text: string): string | undefined {
  const sieve = new CredentialSieve();
  try {
    const clean = sift(names, text, sieve);
    // A YAML anchor keeps its value somewhere else in the file.
    return sieve.leftOut
      .filter(({ literal }) => /^(?=.*[a-z])(?=.*\d)[\w+/=.-]{10,}$/i.test(literal))
      .reduce((rest, { literal }) => rest.replaceAll(literal, 'REDACTED'), clean);
  } catch {
    return undefined;
  }
}
