import type { ReactNode } from 'react';
import { ask, useIsRunning } from '../state/conversations.ts';
import type { Draft } from '../state/drafts.ts';

interface Props {
  conversationId: string;
  draft: Draft;
  afresh?: boolean;
  /** With search alone. */
  offline?: boolean;
  children: ReactNode;
}

/** Asks at once, in the same conversation, unless that is still working on a question. */
export function AskAgainButton({ conversationId, draft, children, ...options }: Props): ReactNode {
  const isBusy = useIsRunning(conversationId);
  return (
    <button type="button" className="button" disabled={isBusy} onClick={() => ask(conversationId, draft, options)}>
      {children}
    </button>
  );
}
