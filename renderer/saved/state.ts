import { create } from 'zustand';
import type { SavedAnswer, SavedAnswers, Turn } from '../../main/service/contract.ts';
import { inBoth } from '../language/words.ts';
import { useApp } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { showToast } from '../state/toast.ts';
import { words } from './words.ts';

/** The current package's saved answers. */
export const useSaved = create<{ list?: SavedAnswers }>(() => ({}));

/** The turn whose question the reader is wording, so that it can be saved. */
export const useNaming = create<{ turnId?: string }>(() => ({}));

export function useSavedAnswer(id: string | undefined): SavedAnswer | undefined {
  return useSaved(({ list }) => list?.answers.find((answer) => answer.id === id));
}

/** A saved answer is dated with the moment that its question was asked. */
export function useSavedFrom({ askedAt }: Turn): SavedAnswer | undefined {
  return useSaved(({ list }) => list?.answers.find(({ date }) => date === askedAt));
}

let latest = 0;

async function loadSaved(): Promise<void> {
  const request = ++latest;
  const outcome = await window.jubako.call('listSavedAnswers', {});
  if (outcome.ok && request === latest) useSaved.setState({ list: outcome.value });
}

/** Reads the team's folder and Confluence again. What is on this computer is shown without waiting for them. */
export async function refreshSaved(): Promise<void> {
  await loadSaved();
  if ((await perform('listSavedAnswers', { refresh: true })).ok) await loadSaved();
}

/** Listing replays their evidence, so each version's answers are checked before anybody asks. */
export function followSaved(): void {
  useApp.subscribe((state, before) => {
    if (state.package?.id === before.package?.id) return;
    useSaved.setState({ list: undefined });
    if (state.package) void loadSaved();
  });
  window.jubako.subscribe((event) => {
    // Answering a question may have brought in some of the team's.
    const metSome =
      event.type === 'turn' &&
      event.turn.status === 'answered' &&
      (event.turn.answer?.saved || event.turn.related?.length);
    if (event.type === 'saved-answers-changed' || metSome) void loadSaved();
  });
}

export async function saveTurn(conversationId: string, turn: Turn): Promise<void> {
  const outcome = await perform('saveAnswer', { conversationId, turnId: turn.id });
  if (outcome.ok) useNaming.setState({ turnId: outcome.value === 'needs-question' ? turn.id : undefined });
}

export async function removeSaved(id: string): Promise<void> {
  if (!(await perform('removeSavedAnswer', { id })).ok) return;
  showToast({ message: inBoth(words, 'removed'), undo: () => perform('restoreSavedAnswer', { id }) });
}

export async function shareSaved(id: string, to: 'folder' | 'confluence'): Promise<void> {
  const outcome = await perform('shareSavedAnswer', { id, to });
  if (outcome.ok && outcome.value) showToast({ message: inBoth(words, 'shared') });
}
