import { isLoopback } from '../base/addresses.ts';
import type { Connection, Endpoint, Offered } from '../store/model-settings.ts';
import type { ModelRequest } from './model.ts';
import { claudeNameIn } from './prices.ts';

// Which of a service's models does what. Workspaces name only a class: see `modelClassOf`.

type Tier = ModelRequest['tier'];

export interface Lineup extends Record<Tier, string> {
  /** What each would be without the reader's choice. */
  defaults: Record<Tier, string>;
  contextTokens: number;
  plan: 'tools' | 'guided';
  isClaude: boolean;
  /** Another model than Claude, on a server that the reader named. */
  isOwnServer: boolean;
}

const CLAUDE: Record<Tier, string> = { capable: 'claude-sonnet-5-6', fast: 'claude-haiku-5-5' };
/** In order of preference. */
const FAMILIES: Record<Tier, string[]> = { capable: ['sonnet', 'opus', 'fable', 'haiku'], fast: ['haiku', 'sonnet'] };
/** Where the service does not say. A server on this computer may have as little as Ollama's default. */
const ASSUMED_CONTEXT = { large: 200_000, small: 4096 };
const LEAST_CONTEXT_FOR_TOOLS = 48_000;

function newestOf(family: string, offered: Offered[]): string | undefined {
  const version = (id: string): string => claudeNameIn(id) ?? '';
  return offered
    .map(({ id }) => id)
    .filter((id) => id.toLowerCase().includes(family))
    .sort((a, b) => version(b).localeCompare(version(a), 'en', { numeric: true }))[0];
}

function defaultFor(tier: Tier, endpoint: Endpoint, offered: Offered[]): string {
  const preset = endpoint.kind === 'gateway' ? endpoint.models : undefined;
  if (preset?.[tier]) return preset[tier];
  if (offered.length === 0)
    return preset?.capable ?? `${endpoint.kind === 'bedrock' ? 'global.anthropic.' : ''}${CLAUDE[tier]}`;
  const chatModels = offered.filter(({ id }) => !/embed/i.test(id));
  return (
    offered.find(({ id }) => claudeNameIn(id) === claudeNameIn(CLAUDE[tier]))?.id ??
    FAMILIES[tier].map((family) => newestOf(family, offered)).find(Boolean) ??
    (tier === 'fast' ? defaultFor('capable', endpoint, offered) : (chatModels[0]?.id ?? CLAUDE.capable))
  );
}

export function lineupOf({ endpoint, offered = [], choices }: Connection): Lineup {
  const usual = defaultFor('capable', endpoint, offered);
  const capable = choices.capable ?? usual;
  const isClaude = /claude|sonnet|opus|fable|haiku/i.test(capable);
  // A second model would have to be loaded beside the first, on what may be a laptop.
  const isOwnServer = endpoint.kind === 'server' && !isClaude;
  const defaults = { capable: usual, fast: isOwnServer ? capable : defaultFor('fast', endpoint, offered) };
  const fast = choices.fast ?? defaults.fast;
  const url = new URL(endpoint.url);
  const isSmallServer = isOwnServer && (isLoopback(url) || url.protocol === 'http:');
  const stated = offered.find(({ id }) => id === capable)?.contextTokens;
  const isSmall = isSmallServer || (stated !== undefined && stated < LEAST_CONTEXT_FOR_TOOLS);
  const plan = choices.plan ?? (isSmall ? 'guided' : 'tools');
  return {
    capable,
    fast,
    defaults,
    plan,
    isClaude,
    isOwnServer,
    contextTokens: stated ?? ASSUMED_CONTEXT[plan === 'guided' ? 'small' : 'large'],
  };
}
