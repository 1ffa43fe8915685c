import { setTimeout as sleep } from 'node:timers/promises';

type Fetch = typeof globalThis.fetch;

const PROBE_AFTER_MS = 1000;
const PROBE_PATIENCE_MS = 5000;
const BRIEF_PATIENCE_MS = 500;

/** Addresses that were given up on and have not been heard from since. The reader is not kept waiting for them again. */
const givenUp = new Set<string>();

/**
 * A network that drops packets, as one does when the VPN is off, looks just like a model that is slow to start.
 * So a request that has heard nothing is followed by a HEAD to the same address. Any reply to that means "keep waiting".
 */
function isSilent(fetch: Fetch, url: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_PATIENCE_MS);
  const probe = Promise.allSettled([fetch(url, { method: 'HEAD', redirect: 'error', signal })]).then(() => {
    if (!signal.aborted) givenUp.delete(url);
    return signal.aborted;
  });
  // The probe runs on, so that a network that has come back, however slow, serves the next question.
  return givenUp.has(url) ? Promise.race([probe, sleep(BRIEF_PATIENCE_MS, true)]) : probe;
}

/** The fetch that SDKs are given. It follows no redirect, so that a key reaches no address but its own. */
export function modelFetch(fetch: Fetch): Fetch {
  return async (input, init) => {
    const [url, silence] = [`${input}`, new AbortController()];
    let isWaiting = true;
    async function giveUpIfSilent(): Promise<void> {
      if (!(await isSilent(fetch, url)) || !isWaiting) return;
      givenUp.add(url);
      silence.abort();
    }
    const watch = setTimeout(giveUpIfSilent, givenUp.has(url) ? 0 : PROBE_AFTER_MS);
    try {
      const signal = AbortSignal.any([silence.signal, ...(init?.signal ? [init.signal] : [])]);
      const response = await fetch(input, { ...init, redirect: 'error', signal });
      givenUp.delete(url);
      if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
        await response.body?.cancel();
        throw new Error('WEB_PAGE');
      }
      return response;
    } finally {
      clearTimeout(watch);
      isWaiting = false;
    }
  };
}
