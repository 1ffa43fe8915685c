import path from 'node:path';
import { protocol, type Session, session, type WebFrameMain } from 'electron';
import { programFiles } from './program-files.ts';

const SCHEME = 'jubako';
export const PAGE_ORIGIN = `${SCHEME}://app`;
/** The page may write to the clipboard, but not read it. */
const ONLY_PERMISSION = 'clipboard-sanitized-write';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const isOwnPage = (sender: WebFrameMain | null): boolean => sender?.origin === PAGE_ORIGIN && !sender.parent;

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Chromium would otherwise download a dictionary from Google as soon as a session starts. */
export function turnOffSpellChecker(target: Session): void {
  target.setSpellCheckerEnabled(false);
  target.setSpellCheckerLanguages([]);
}

/** A session that is served by `read` and can reach nothing else. The model's requests use another. */
export function confinedSession(
  partition: string,
  read: (file: string) => Promise<string | Buffer<ArrayBuffer> | undefined>,
): Session {
  const confined = session.fromPartition(partition);
  if (confined.protocol.isProtocolHandled(SCHEME)) return confined;
  confined.setPermissionRequestHandler((_contents, permission, decide) => decide(permission === ONLY_PERMISSION));
  confined.setPermissionCheckHandler((_contents, permission) => permission === ONLY_PERMISSION);
  confined.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !/^(?:jubako|devtools):/.test(url) }));
  confined.protocol.handle(SCHEME, async ({ url }) => {
    // Parsing the URL has already resolved any `..`.
    const file = new URL(url).pathname;
    const content = await read(file);
    const headers = {
      'content-type': CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
    };
    return new Response(content, { headers, status: content === undefined ? 404 : 200 });
  });
  return confined;
}

export function pageSession(pageFolder: string): Session {
  return confinedSession('persist:window', (file) =>
    programFiles.readFile(path.join(pageFolder, file)).catch(() => undefined),
  );
}
