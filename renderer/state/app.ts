import { create } from 'zustand';
import type { AppState } from '../../main/service/contract.ts';
import { perform } from './bridge.ts';

/** The app's state as the service last told it. The initial value is drawn only if the service cannot tell it. */
export const useApp = create<AppState>(() => ({
  settings: { language: 'system', theme: 'system' },
  language: 'en',
  versions: [],
  model: { connected: false, keyIsKept: false, answerWith: 'service', capUsd: null },
}));

/** Empty while there is no package. */
export function usePackageId(): string {
  return useApp((state) => state.package?.id ?? '');
}

/** Resolves once the first state is in, so that the window never flashes the wrong language. */
export async function followAppState(): Promise<void> {
  window.jubako.subscribe((event) => {
    if (event.type === 'state') useApp.setState(event.state, true);
  });
  const outcome = await perform('getState', undefined);
  if (outcome.ok) useApp.setState(outcome.value, true);
}
