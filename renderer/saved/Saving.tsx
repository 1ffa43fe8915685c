import { Bookmark, BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { type ReactNode, useTransition } from 'react';
import type { Turn } from '../../main/service/contract.ts';
import { isWorthSaving, MAX_SAVED_QUESTION_LENGTH, whyUnsavable } from '../../main/service/rules.ts';
import { useWords } from '../language/words.ts';
import { useConversations } from '../state/conversations.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Note } from '../ui/Note.tsx';
import { Field, Form } from './Form.tsx';
import { Changes } from './parts.tsx';
import { saveTurn, useNaming, useSavedFrom } from './state.ts';
import { words } from './words.ts';

interface Props {
  conversationId: string;
  turn: Turn;
}

function useIsOffered({ conversationId, turn }: Props): boolean {
  return useConversations(({ turns }) => {
    const all = turns[conversationId] ?? [];
    return all.at(-1)?.id === turn.id && isWorthSaving(turn) && !whyUnsavable(turn, all.slice(0, -1));
  });
}

/** Saves any answer by hand. Pressed on one that cannot be saved, it says why. */
export function SaveButton({ conversationId, turn }: Props): ReactNode {
  const t = useWords(words);
  const saved = useSavedFrom(turn);
  const isOffered = useIsOffered({ conversationId, turn });
  const [isSaving, start] = useTransition();
  if (turn.answer?.source !== 'model' || saved || isOffered) return null;
  return (
    <IconButton
      icon={BookmarkPlus}
      label={t.save}
      disabled={isSaving}
      onClick={() => start(() => saveTurn(conversationId, turn))}
    />
  );
}

/** Below an answer: the offer to save it, the wording of its question, or the news that it is saved. */
export function SaveOffer({ conversationId, turn }: Props): ReactNode {
  const t = useWords(words);
  const saved = useSavedFrom(turn);
  const isOffered = useIsOffered({ conversationId, turn });
  const isNaming = useNaming(({ turnId }) => turnId === turn.id);
  const [isSaving, start] = useTransition();

  if (saved?.changes?.length) return <Changes lead={t.whyStale} changes={saved.changes} />;
  if (saved) {
    return (
      <Note icon={BookmarkCheck} role="status">
        {t.isSaved}
      </Note>
    );
  }
  if (isNaming) {
    return (
      <div className="card saved-panel">
        <Form
          submit={t.save}
          onSubmit={(field) =>
            window.jubako.call('saveAnswer', { conversationId, turnId: turn.id, question: field('question') })
          }
          onClose={() => useNaming.setState({ turnId: undefined })}
        >
          <p>{t.nameIt}</p>
          <Field
            label={t.question}
            name="question"
            maxLength={MAX_SAVED_QUESTION_LENGTH}
            defaultValue={turn.question.slice(0, MAX_SAVED_QUESTION_LENGTH)}
          />
        </Form>
      </div>
    );
  }
  if (!isOffered) return null;
  const save = (
    <button
      type="button"
      className="button"
      disabled={isSaving}
      onClick={() => start(() => saveTurn(conversationId, turn))}
    >
      {isSaving ? t.saving : t.save}
    </button>
  );
  return (
    <Note icon={Bookmark} action={save}>
      {t.offer}
    </Note>
  );
}
