import './ChatView.css';
import type { ReactNode } from 'react';
import type { PackageStatus } from '../../main/service/contract.ts';
import { later } from '../app/later.ts';
import { Composer } from '../composer/Composer.tsx';
import { FreshnessBadge } from '../package/FreshnessBadge.tsx';
import { ExportButton } from '../sharing/ExportButton.tsx';
import { useConversations } from '../state/conversations.ts';
import { showView, useNavigation } from '../state/navigation.ts';
import { Welcome } from './Welcome.tsx';

export function ChatView({ status }: { status: PackageStatus }): ReactNode {
  const conversationId = useNavigation((navigation) => navigation.conversationId);
  const title = useConversations(({ summaries }) => summaries.find(({ id }) => id === conversationId)?.title);

  return (
    <>
      <header className="chat-bar">
        {title && <h1 className="one-line">{title}</h1>}
        <button type="button" onClick={() => showView('package')}>
          <FreshnessBadge freshness={status.freshness} />
        </button>
        {conversationId && <ExportButton conversationId={conversationId} />}
      </header>
      {conversationId ? <Conversation id={conversationId} /> : <Welcome status={status} />}
      <Composer conversationId={conversationId} />
    </>
  );
}

function Conversation({ id }: { id: string }): ReactNode {
  const Transcript = later.useModule()?.Transcript;
  return Transcript ? <Transcript key={id} conversationId={id} /> : <div className="chat-scroll" />;
}
