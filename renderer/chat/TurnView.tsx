import './TurnView.css';
import { CircleStop, RotateCcw } from 'lucide-react';
import { memo, type ReactNode, useId } from 'react';
import type { Turn } from '../../main/service/contract.ts';
import { AnswerView, DraftView } from '../answer/AnswerView.tsx';
import { CapNote } from '../answer/Effort.tsx';
import { useLanguage, useWords } from '../language/words.ts';
import { Recalled } from '../saved/Recalled.tsx';
import { SaveOffer } from '../saved/Saving.tsx';
import { Note } from '../ui/Note.tsx';
import { Activity } from './Activity.tsx';
import { AskAgainButton } from './AskAgainButton.tsx';
import { Question } from './Question.tsx';
import { TurnActions } from './TurnActions.tsx';
import { words } from './words.ts';

interface Props {
  conversationId: string;
  turn: Turn;
}

export const TurnView = memo(function TurnView({
  conversationId,
  turn,
  isNewVersion,
}: Props & { isNewVersion: boolean }): ReactNode {
  const t = useWords(words);
  const questionId = useId();
  const isRunning = turn.status === 'running';

  return (
    <article className="turn" aria-labelledby={questionId}>
      {isNewVersion && (
        <p className="turn-version quiet">{t.versionChanged(turn.package.name, turn.package.version)}</p>
      )}
      <Question id={questionId} turn={turn} />
      <Recalled conversationId={conversationId} turn={turn} />
      <Activity turn={turn} />
      {turn.answer ? (
        <AnswerView conversationId={conversationId} turn={turn} answer={turn.answer} />
      ) : (
        <DraftView draft={turn.draft} />
      )}
      {turn.answer && <CapNote conversationId={conversationId} answer={turn.answer} />}
      {(turn.status === 'stopped' || turn.status === 'failed') && (
        <Unfinished conversationId={conversationId} turn={turn} />
      )}
      <SaveOffer conversationId={conversationId} turn={turn} />
      {!isRunning && <TurnActions conversationId={conversationId} turn={turn} />}
      <p className="sr-only" aria-live="polite">
        {turn.status === 'answered' && t.answered}
      </p>
    </article>
  );
});

function Unfinished({ conversationId, turn }: Props): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const askAgain = (
    <AskAgainButton conversationId={conversationId} draft={turn}>
      <RotateCcw />
      {t.askAgain}
    </AskAgainButton>
  );

  return turn.status === 'stopped' ? (
    <Note icon={CircleStop} role="status" action={askAgain}>
      {t.stopped}
    </Note>
  ) : (
    <Note tone="caution" role="alert" action={askAgain}>
      {turn.failure?.[language] ?? t.failed}
    </Note>
  );
}
