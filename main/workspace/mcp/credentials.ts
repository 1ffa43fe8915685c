import { isMap } from '../formats/is-map.ts';
import { VARIABLE, variableName } from './variables.ts';

// Swaps each credential in a server's definition for a `${NAME}` that the reader fills in. Where it cannot be told
// whether a value is one, it is taken to be. Doing this twice changes nothing more.

const SECRET_WORD = /token|secret|passw|passphrase|credential|authoriz|cookie|bearer|signature|apikey|private/i;
const SECRET_PART = /(?:^|_)(?:KEYS?|PAT|PASS|PWD?|PIN|AUTH|SIG|JWT|SESSION)(?:_|$)/;
const SETTING_NAME =
  /(?:^|_)(?:URL|URI|HOST|PORT|PROJECT|DATASET|REGION|LOCATION|MODE|LEVEL|TOOLS|TOOLSETS|FILTER|PATH|DIR|FILE|USER|USERNAME|EMAIL|ID|NAME|ENV|TYPE|VERSION|ACCEPT|AGENT|OPTIONS|PROXY)$/;
const PLAIN_VALUE = /^(?:[a-z][a-z _,-]{0,23}|[A-Z][a-z]{1,15}|[A-Z]{1,8}|\d{1,5}|[~.]?\/[\w./ -]*|[\w.+-]+@[\w.-]+)?$/;
const RANDOM_RUN = /(?<![a-z\d])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const SCHEME = /^(?:Bearer|Basic|Token|ApiKey)\s+/i;
const ADDRESS = /^[a-z][\w+.:-]*:\/\//i;
const NAMED_ARGUMENT = /^((?:--?[\w-]+=)??(-{0,2}[\w.-]+)(?:=|:(?!\/\/)\s*))(.+)$/s;

const wordsOf = (name: string): string => variableName(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));

export const isSecretName = (name: string): boolean => SECRET_WORD.test(name) || SECRET_PART.test(wordsOf(name));

const isGarbled = (value: unknown): boolean => typeof value === 'string' && /[:=]/.test(value);

interface LeftOut {
  variable: string;
  literal: string;
}

export class CredentialSieve {
  readonly leftOut: LeftOut[] = [];

  /** A table of servers, by name or as a list. A definition that was garbled into a text is dropped. */
  servers(table: unknown): unknown {
    if (Array.isArray(table)) return table.map((each) => (isMap(each) ? this.servers(each) : each));
    if (!isMap(table)) return isGarbled(table) ? {} : table;
    const entries = Object.entries(table).filter(([, server]) => !isGarbled(server));
    return Object.fromEntries(entries.map(([name, server]) => [name, this.#field('', server)]));
  }

  #field(name: string, value: unknown): unknown {
    if (/^(?:env|environment|(?:http_?)?headers)$/i.test(name)) {
      const entries = Object.entries(isMap(value) ? value : {});
      return Object.fromEntries(entries.map(([key, each]) => [key, this.#setting(key, `${each ?? ''}`)]));
    }
    if (/^(?:mcp)?servers$/i.test(name)) return this.servers(value);
    if ((name === 'args' || name === 'command') && Array.isArray(value)) return this.#arguments(value.map(String));
    if (Array.isArray(value)) return isSecretName(name) ? value.map((each) => this.#field(name, each)) : value;
    if (isMap(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.#field(key, each)]));
    if (typeof value !== 'string') return value;
    if (name === 'command' || name === 'args') return this.#commandLine(value);
    if (ADDRESS.test(value)) return this.#address(value);
    return isSecretName(name) ? this.#secret(name, value) : value;
  }

  #setting(name: string, value: string): string {
    if (ADDRESS.test(value) && (!isSecretName(name) || /UR[LI]$/i.test(name))) return this.#address(value);
    if (isSecretName(name) || SCHEME.test(value)) return this.#secret(name, value);
    // `${NAME:-value}` is how an author says that a value is harmless.
    const literal = this.#withoutSecretDefaults(value).replace(VARIABLE, '');
    const isSetting = SETTING_NAME.test(wordsOf(name)) && !/[=;{]/.test(literal.replace(/--[\w-]+=/g, ''));
    const isHarmless = (isSetting || PLAIN_VALUE.test(literal)) && !RANDOM_RUN.test(literal);
    return isHarmless ? this.#withoutSecretDefaults(value) : this.#leaveOut(name, value);
  }

  #secret(name: string, value: string): string {
    const scheme = SCHEME.exec(value)?.[0].replace(/\s+/, ' ') ?? '';
    const rest = value.replace(SCHEME, '');
    if (/^(?:true|false)$/i.test(rest)) return value;
    const isAllVariables = /^[\s:]*$/.test(rest.replace(VARIABLE, ''));
    if (isAllVariables) return scheme + this.#withoutSecretDefaults(rest, true);
    return scheme + this.#leaveOut(name, rest.replace(/^\$(?=[A-Z_]+$)/, ''));
  }

  #withoutSecretDefaults(text: string, areAllSecret = false): string {
    return text.replace(VARIABLE, (written, name: string, fallback?: string) => {
      if (!fallback) return written;
      const isSecret = areAllSecret || isSecretName(name) || RANDOM_RUN.test(fallback) || /:\/\/\S+@/.test(fallback);
      return isSecret ? this.#leaveOut(name, fallback) : written;
    });
  }

  #address(address: string): string {
    return this.#withoutSecretDefaults(address)
      .replace(/(?<=:\/\/[^\s/:@]*:)(?!\d+\/)\S+(?=@)|(?<=https?:\/\/)[^\s/:@]+(?=@)/, (secret) =>
        this.#secret('url password', secret),
      )
      .replace(/(?<=[?&;#]([\w.-]+)=)[^&;#]+/g, (value, name) =>
        isSecretName(name) || RANDOM_RUN.test(value) ? this.#secret(name, value) : value,
      )
      .replace(/(?<=[^/]\/)[^/?#]+/g, (step) => (RANDOM_RUN.test(step) ? this.#secret('url key', step) : step));
  }

  #commandLine(line: string): string {
    return this.#arguments(line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).join(' ');
  }

  #arguments(args: string[]): string[] {
    return args.map((argument, at) => {
      const before = args[at - 1] ?? '';
      if (ADDRESS.test(argument)) return this.#address(argument);
      if (/^-[\w-]+$/.test(before) && isSecretName(before) && !argument.startsWith('-'))
        return this.#secret(before, argument);
      if (/^(?:-c|\/c)$/.test(before)) return this.#commandLine(argument);
      const [, quote = '', inner = argument] = /^(["'])(.*)\1$/s.exec(argument) ?? [];
      const [, lead, name = '', value = ''] = NAMED_ARGUMENT.exec(inner) ?? [];
      const isSetting = /^(?:-e|--env|-H|--headers?)$/.test(before) || isSecretName(name) || ADDRESS.test(value);
      if (lead && isSetting) return quote + lead + this.#setting(name, value) + quote;
      if (/^--(?:env|headers?)$/.test(name)) return quote + lead + this.#arguments([name, value])[1] + quote;
      const holdsSecrets = inner.startsWith('{') && SECRET_WORD.test(inner.replace(VARIABLE, ''));
      const isBareKey = /^[\w+=-]+$/.test(inner) && RANDOM_RUN.test(inner);
      return holdsSecrets || isBareKey ? this.#leaveOut('secret', argument) : this.#withoutSecretDefaults(argument);
    });
  }

  #leaveOut(name: string, literal: string): string {
    const variable = variableName(name);
    this.leftOut.push({ variable, literal });
    return `\${${variable}}`;
  }
}
