import { LoaderCircle, Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { belongsToIme } from '../language/ime.ts';
import { inBoth, useWords } from '../language/words.ts';
import { useExportItems } from '../sharing/ExportButton.tsx';
import { showMenu } from '../shell/menu.ts';
import { perform } from '../state/bridge.ts';
import { useIsRunning } from '../state/conversations.ts';
import { forgetConversation, showConversation, useNavigation } from '../state/navigation.ts';
import { showToast } from '../state/toast.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { words } from './words.ts';

export function ConversationRow({ conversationId, title }: { conversationId: string; title: string }): ReactNode {
  const t = useWords(words);
  const isCurrent = useNavigation((at) => at.view === 'chat' && at.conversationId === conversationId);
  const isRunning = useIsRunning(conversationId);
  const [isRenaming, setRenaming] = useState(false);
  const exportItems = useExportItems(conversationId);
  const opener = useRef<HTMLButtonElement>(null);

  function finishRenaming(newTitle: string): void {
    flushSync(() => setRenaming(false));
    opener.current?.focus();
    if (newTitle && newTitle !== title) void perform('renameConversation', { conversationId, title: newTitle });
  }

  async function remove(): Promise<void> {
    if (!(await perform('deleteConversation', { conversationId })).ok) return;
    forgetConversation(conversationId);
    showToast({ message: inBoth(words, 'deleted'), undo: restore });
  }

  async function restore(): Promise<void> {
    const { ok } = await perform('restoreConversation', { conversationId });
    if (ok && isCurrent) showConversation(conversationId);
  }

  if (isRenaming) return <TitleEditor title={title} onFinish={finishRenaming} />;
  return (
    <li className="conversation-row">
      <button
        type="button"
        ref={opener}
        className="sidebar-item"
        title={title}
        aria-current={isCurrent && 'page'}
        onClick={() => showConversation(conversationId)}
        onContextMenu={(event) => {
          event.preventDefault();
          void showMenu([[t.rename, () => setRenaming(true)], ...exportItems, [t.delete, remove]], event.currentTarget);
        }}
      >
        {isRunning && <LoaderCircle className="spinning" role="img" aria-label={t.running} />}
        <span className="one-line">{title}</span>
      </button>
      <span className="conversation-actions">
        <IconButton icon={Pencil} label={t.rename} onClick={() => setRenaming(true)} />
        <IconButton icon={Trash2} label={t.delete} onClick={remove} />
      </span>
    </li>
  );
}

function TitleEditor({ title, onFinish }: { title: string; onFinish: (title: string) => void }): ReactNode {
  const t = useWords(words);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.select(), []);

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (belongsToIme(event.nativeEvent) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = title;
    event.currentTarget.blur();
  }

  return (
    <li className="field">
      <input
        ref={input}
        aria-label={t.title}
        defaultValue={title}
        maxLength={200}
        onKeyDown={handleKey}
        onBlur={(event) => onFinish(event.target.value.trim())}
      />
    </li>
  );
}
