import { type ReactNode, useEffect, useState } from 'react';
import type { ConversationSummary } from '../../main/service/contract.ts';
import { daysSince } from '../language/format.ts';
import { useWords } from '../language/words.ts';
import { perform } from '../state/bridge.ts';
import { useConversations } from '../state/conversations.ts';
import { SearchField } from '../ui/SearchField.tsx';
import { ConversationRow } from './ConversationRow.tsx';
import { words } from './words.ts';

const TYPING_PAUSE_MS = 120;

function periodOf({ updatedAt }: ConversationSummary): 'today' | 'week' | 'earlier' {
  if (new Date(updatedAt).toDateString() === new Date().toDateString()) return 'today';
  return daysSince(updatedAt) < 7 ? 'week' : 'earlier';
}

/** The service does the searching, since it looks in the answers too. */
function useMatching(matching: string): ConversationSummary[] {
  const summaries = useConversations((conversations) => conversations.summaries);
  const [foundIds, setFoundIds] = useState<Set<string>>();

  useEffect(() => {
    if (!matching) return setFoundIds(undefined);
    const timer = setTimeout(async () => {
      const outcome = await perform('listConversations', { matching });
      if (outcome.ok) setFoundIds(new Set(outcome.value.map(({ id }) => id)));
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [matching]);

  return matching && foundIds ? summaries.filter(({ id }) => foundIds.has(id)) : summaries;
}

export function ConversationList(): ReactNode {
  const t = useWords(words);
  const areListed = useConversations((state) => state.areListed);
  const [query, setQuery] = useState('');
  const conversations = useMatching(query.trim());

  return (
    <>
      <SearchField label={t.search} value={query} onChange={setQuery} />
      <div className="sidebar-conversations">
        {[...Map.groupBy(conversations, periodOf)].map(([period, members]) => (
          <div key={period}>
            <p className="label">{t.period[period]}</p>
            <ul aria-label={t.period[period]}>
              {members.map(({ id, title }) => (
                <ConversationRow key={id} conversationId={id} title={title} />
              ))}
            </ul>
          </div>
        ))}
        {areListed && conversations.length === 0 && <p className="quiet">{query ? t.noMatch : t.none}</p>}
      </div>
    </>
  );
}
