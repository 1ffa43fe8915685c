import type { Confirmation } from '../../base/confirmation.ts';
import type { Connector, ConnectorServer } from '../../workspace/mcp/model.ts';

// What the reader is shown before anything starts or is sent.

type Facts = Confirmation['facts'];

/** Spells out characters that would hide or reorder the text around them. */
const visible = (text: string): string =>
  text.replace(/[^\P{C}\n\t\u200d]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

const quoted = (word: string): string => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));

const lines = (table: Record<string, unknown>, separator: string): string =>
  Object.entries(table)
    .map(([name, value]) => `${quoted(name)}${separator}${`${value}`.replaceAll('\n', '\\n')}`)
    .join('\n');

function serverFacts(server: ConnectorServer): Facts {
  if ('command' in server) {
    return [
      { label: { en: 'Command', ja: 'コマンド' }, value: [server.command, ...server.args].map(quoted).join(' ') },
      { label: { en: 'Environment', ja: '環境変数' }, value: lines(server.env, '=') },
    ];
  }
  return [
    { label: { en: 'Address', ja: 'アドレス' }, value: server.url },
    { label: { en: 'Headers', ja: 'ヘッダー' }, value: lines(server.headers, ': ') },
    { label: { en: 'Sign-in', ja: 'サインイン' }, value: lines({ ...server.oauth }, ': ') },
  ];
}

/** All that an approval covers. */
export function connectorFacts({ server, readOnly }: Connector): Facts {
  const tools = { label: { en: 'Investigators may use', ja: '調査担当が使えるツール' }, value: readOnly.join(', ') };
  return [...serverFacts(server), tools].flatMap(({ label, value }) => (value ? { label, value: visible(value) } : []));
}

export function approvalOf(connector: Connector): Confirmation {
  const name = visible(connector.name);
  const what =
    'command' in connector.server
      ? {
          en: 'This runs a program on your computer, which can do whatever you can. Approve it only if you trust the package’s author.',
          ja: 'このコンピュータでプログラムを実行します。プログラムはあなたと同じ権限で動きます。パッケージの作成者を信頼できる場合にだけ許可してください。',
        }
      : {
          en: 'Jubako will connect to this address, and send it what you enter for it.',
          ja: 'このアドレスに接続し、このコネクタ用に入力した値を送信します。',
        };
  const when =
    connector.readOnly.length > 0
      ? {
          en: 'The tools listed here are used without asking, and may be sent anything that an agent has read, in other connectors too. You are asked before any other.',
          ja: 'ここに挙げたツールは確認なしで使われ、ほかのコネクタで読んだものも含め、エージェントが読んだ内容が送られることがあります。それ以外は毎回確認します。',
        }
      : { en: 'You are asked before each use.', ja: '利用のたびに確認します。' };
  return {
    title: { en: `Allow the connector ${name}?`, ja: `コネクタ ${name} を許可しますか？` },
    explanation: { en: `${what.en} ${when.en}`, ja: what.ja + when.ja },
    facts: connectorFacts(connector),
    accept: { en: 'Approve', ja: '許可する' },
  };
}

/** `projectKey` and `project_key` both read "Project key". */
function labelFor(field: string): string {
  const words = field
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll('_', ' ');
  return visible(words.charAt(0).toUpperCase() + words.slice(1));
}

/** Every field that would be sent, whole. */
export async function previewOf(
  connector: Connector,
  tool: string,
  input: Record<string, unknown>,
): Promise<Confirmation> {
  const { stringify } = await import('yaml');
  const name = visible(connector.name);
  const fields = Object.entries(input).map(([field, value]) => ({
    label: { en: labelFor(field), ja: labelFor(field) },
    value: visible(typeof value === 'string' ? value : stringify(value, { lineWidth: 0 }).trimEnd()),
  }));
  return {
    title: { en: `Send this to ${name}?`, ja: `この内容を ${name} に送信しますか？` },
    explanation: {
      en: 'It may create or change something there. Nothing is sent unless you agree.',
      ja: '送信先で何かが作成・変更されることがあります。同意しない限り、何も送信されません。',
    },
    facts: [{ label: { en: 'Action', ja: '操作' }, value: visible(tool) }, ...fields],
    accept: { en: 'Send', ja: '送信する' },
  };
}

export function signInOffer(connector: Connector): Confirmation {
  const name = visible(connector.name);
  return {
    title: { en: `Sign in to ${name}?`, ja: `${name} にサインインしますか？` },
    explanation: { en: 'Its sign-in page opens in your browser.', ja: 'ブラウザでサインインのページを開きます。' },
    facts: connectorFacts(connector).slice(0, 1),
    accept: { en: 'Sign in', ja: 'サインイン' },
  };
}
