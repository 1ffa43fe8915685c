import { create } from 'zustand';
import type { ConversationSummary, Turn } from '../../main/service/contract.ts';
import { perform } from './bridge.ts';
import type { Draft } from './drafts.ts';
import { forgetConversation, useNavigation } from './navigation.ts';

interface Conversations {
  /** Newest first. */
  summaries: ConversationSummary[];
  /** The window may be drawn before the list is in. */
  areListed: boolean;
  /** By conversation: all the turns of those that were opened, and the turns seen live of the rest. */
  turns: Record<string, Turn[]>;
}

export const useConversations = create<Conversations>(() => ({ summaries: [], areListed: false, turns: {} }));

/** Each turn keeps its place in `older` and takes its content from `newer`. */
function merge(older: Turn[], newer: Turn[]): Turn[] {
  return [...new Map([...older, ...newer].map((turn) => [turn.id, turn])).values()];
}

function updateTurns(conversationId: string, update: (known: Turn[]) => Turn[]): void {
  useConversations.setState(({ turns }) => ({
    turns: { ...turns, [conversationId]: update(turns[conversationId] ?? []) },
  }));
}

async function loadSummaries(): Promise<void> {
  const outcome = await perform('listConversations', {});
  if (outcome.ok) useConversations.setState({ summaries: outcome.value, areListed: true });
}

export function followConversations(): void {
  window.jubako.subscribe((event) => {
    if (event.type === 'turn') updateTurns(event.conversationId, (known) => merge(known, [event.turn]));
    if (event.type === 'conversations-changed') void loadSummaries();
  });
  void loadSummaries();
}

export async function loadConversation(conversationId: string): Promise<void> {
  const outcome = await perform('getConversation', { conversationId });
  if (outcome.ok) updateTurns(conversationId, (known) => merge(outcome.value.turns, known));
  else forgetConversation(conversationId);
}

export function useIsRunning(conversationId: string | undefined): boolean {
  return useConversations(({ turns }) => turns[conversationId ?? '']?.at(-1)?.status === 'running');
}

/** Resolves as soon as the question is taken up or refused, long before it is answered. True if it was taken up. */
export async function ask(
  existingId: string | undefined,
  { question, skill, attachments }: Draft,
  { afresh = false, offline = false } = {},
): Promise<boolean> {
  const conversationId = existingId ?? crypto.randomUUID();
  const attachmentIds = attachments?.map(({ id }) => id);
  const isTaken = await new Promise<boolean>((resolve) => {
    const unsubscribe = window.jubako.subscribe((event) => {
      if (event.type === 'turn' && event.conversationId === conversationId) resolve(true);
    });
    void perform('ask', { conversationId, question, skill, afresh, offline, attachmentIds }).then(({ ok }) => {
      unsubscribe();
      resolve(ok);
    });
  });
  if (isTaken && useNavigation.getState().conversationId === existingId) useNavigation.setState({ conversationId });
  return isTaken;
}
