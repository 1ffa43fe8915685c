import { flushSync } from 'react-dom';
import type { Command, Turn } from '../../main/service/contract.ts';
import { later } from '../app/later.ts';
import { useApp } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { useConversations } from '../state/conversations.ts';
import { compose } from '../state/drafts.ts';
import { closeSource, showConversation, showView, useNavigation } from '../state/navigation.ts';
import { copyDiagnostics } from './Diagnostics.tsx';
import { words } from './words.ts';

/** Long enough for the reader to have turned to something else. */
const LONG_MS = 10_000;

function shownConversation(): string | undefined {
  const { view, conversationId } = useNavigation.getState();
  return view === 'chat' ? conversationId : undefined;
}

function searchConversations(): void {
  const box = document.querySelector<HTMLInputElement>('nav input[type=search]');
  // In a narrow window the source panel has taken the sidebar's place.
  if (!box?.checkVisibility()) flushSync(closeSource);
  box?.select();
}

function obey(command: Command): unknown {
  switch (command.name) {
    case 'new-conversation':
      return compose(undefined, command.question ? { question: command.question } : undefined);
    case 'show-conversation':
      return showConversation(command.conversationId);
    case 'search-conversations':
      return searchConversations();
    case 'show-view':
      return showView(command.view);
    case 'export':
      return later.load().then(({ exportConversation }) => exportConversation(shownConversation(), command.format));
    case 'copy-diagnostics':
      return copyDiagnostics();
  }
}

function announce(conversationId: string, { status, askedAt, question }: Turn): void {
  const isWatched = document.hasFocus() && shownConversation() === conversationId;
  if (isWatched || (status !== 'answered' && status !== 'failed') || Date.now() - Date.parse(askedAt) < LONG_MS) return;
  const title = useConversations.getState().summaries.find(({ id }) => id === conversationId)?.title ?? question;
  void perform('notify', { conversationId, title, body: words[useApp.getState().language].ended[status] });
}

/** Does what the native menus ask, and tells the reader when a long answer that they are not watching ends. */
export function followShell(): void {
  const running = new Set<string>();
  window.jubako.subscribe((event) => {
    if (event.type === 'command') obey(event.command);
    if (event.type !== 'turn') return;
    if (event.turn.status === 'running') running.add(event.turn.id);
    else if (running.delete(event.turn.id)) announce(event.conversationId, event.turn);
  });
}
