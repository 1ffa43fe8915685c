import { Bookmark, RotateCcw, ThumbsDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedOrigin, Turn } from '../../main/service/contract.ts';
import { AskAgainButton } from '../chat/AskAgainButton.tsx';
import { useWords } from '../language/words.ts';
import { Note } from '../ui/Note.tsx';
import { Changes, SavedRow, useOrigin } from './parts.tsx';
import { removeSaved, useSaved, useSavedAnswer } from './state.ts';
import { words } from './words.ts';

interface Props {
  conversationId: string;
  turn: Turn;
}

/** Above an answer: that it is a saved one, or what the saved answers had to say of its question. */
export function Recalled({ conversationId, turn }: Props): ReactNode {
  const t = useWords(words);
  const answers = useSaved(({ list }) => list?.answers);
  const { related = [], answer } = turn;
  if (answer?.saved) return <SavedLabel conversationId={conversationId} turn={turn} origin={answer.saved} />;

  const outdated = related.find(({ isSameQuestion, changes }) => isSameQuestion && changes.length > 0);
  const others = related.flatMap(({ id }) =>
    id === outdated?.id ? [] : (answers?.find((each) => each.id === id) ?? []),
  );
  return (
    <>
      {outdated && <Changes lead={t.wasStale} changes={outdated.changes} />}
      {others.length > 0 && (
        <div className="saved-related stack">
          <h3 className="label">{t.related}</h3>
          <div className="card rows">
            {others.map((other) => (
              <SavedRow key={other.id} answer={other} />
            ))}
          </div>
        </div>
      )}
    </>
  );
}

function SavedLabel({ conversationId, turn, origin }: Props & { origin: SavedOrigin }): ReactNode {
  const t = useWords(words);
  const whence = useOrigin(origin);
  const now = useSavedAnswer(origin.id);
  const hasCarriedOver = origin.hasEvidence && origin.version !== turn.package.version;
  const actions = (
    <div className="cluster">
      <AskAgainButton conversationId={conversationId} draft={turn} afresh>
        <RotateCcw />
        {t.afresh}
      </AskAgainButton>
      {now && (
        <button type="button" className="button" onClick={() => removeSaved(origin.id)}>
          <ThumbsDown />
          {t.wrong}
        </button>
      )}
    </div>
  );
  return (
    <>
      <div className="saved-label">
        <Note icon={Bookmark} action={actions}>
          <strong>{t.savedAnswer}</strong> {whence} {hasCarriedOver && !now?.changes?.length && t.stillHolds}
        </Note>
      </div>
      {now?.changes && now.changes.length > 0 && <Changes lead={t.sinceStale} changes={now.changes} />}
    </>
  );
}
