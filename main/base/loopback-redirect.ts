import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { unlessAborted } from './abort.ts';
import { Failure } from './failure.ts';

const PATIENCE_MS = 10 * 60_000;

const CLOSING_PAGE = `<!doctype html><meta charset="utf-8"><title>Jubako</title>
<body style="font: 17px/1.6 system-ui; text-align: center; margin-top: 30vh">
<p>You can close this tab and go back to Jubako.</p><p lang="ja">このタブを閉じて、Jubako に戻ってください。</p>`;

/** Where the browser comes back to after a sign-in (RFC 8252). */
interface RedirectReceiver {
  redirectUri: string;
  /** The address that the browser came back with. Only a visit that carries this `state` counts. */
  wait(state: string, signal?: AbortSignal): Promise<URL>;
  close(): void;
}

/** Listens on this computer alone. `port` is for providers that want the exact address registered. */
export async function receiveRedirect(port = 0): Promise<RedirectReceiver> {
  // Importing it loads Node's whole HTTP client too, which would hold up every launch.
  const { createServer } = await import('node:http');
  const waiting = new Map<string | null, (url: URL) => void>();
  const server = createServer((request, response) => {
    const [route, query] = (request.url ?? '').split(/\?(.*)/s);
    const url = new URL(`${redirectUri}?${query ?? ''}`);
    const arrive = route === '/callback' ? waiting.get(url.searchParams.get('state')) : undefined;
    if (!arrive) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
    response.end(CLOSING_PAGE, () => arrive(url));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause) => {
    throw new Failure(
      {
        en: `Signing in needs port ${port} of this computer, and another program is using it. Close that program and try again.`,
        ja: `サインインにはこのコンピューターのポート ${port} が必要ですが、別のプログラムが使用中です。そのプログラムを終了してから、もう一度お試しください。`,
      },
      { cause },
    );
  });
  const redirectUri = `http://127.0.0.1:${(server.unref().address() as AddressInfo).port}/callback`;

  return {
    redirectUri,
    wait(state, signal = new AbortController().signal) {
      let timer: NodeJS.Timeout;
      const visit = new Promise<URL>((resolve, reject) => {
        waiting.set(state, resolve);
        const tooLate = new Failure({
          en: 'The sign-in was not finished in the browser. Please try again.',
          ja: 'ブラウザでのサインインが完了しませんでした。もう一度お試しください。',
        });
        timer = setTimeout(reject, PATIENCE_MS, tooLate);
      });
      return unlessAborted(visit, signal).finally(() => {
        clearTimeout(timer);
        waiting.delete(state);
      });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
