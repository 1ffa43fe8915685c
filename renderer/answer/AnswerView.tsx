import './AnswerView.css';
import { type ReactNode, useDeferredValue } from 'react';
import type { Answer, Mention, Turn } from '../../main/service/contract.ts';
import { DataBlocks, Queries } from '../data/DataBlocks.tsx';
import { formatLines } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { Markdown, MentionRenderer } from '../markdown/Markdown.tsx';
import { AnswerTasks } from '../tasks/AnswerTasks.tsx';
import { FileChip } from '../ui/FileChip.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Note } from '../ui/Note.tsx';
import { Evidence, renderCited } from './Cited.tsx';
import { Details } from './Details.tsx';
import { SmallModelNote } from './Effort.tsx';
import { FindingsView, hasFindings } from './FindingsView.tsx';
import { Sources } from './Sources.tsx';
import { words } from './words.ts';

function renderUnchecked({ path, lines }: Mention): ReactNode {
  return <FileChip path={path} lines={lines.map(formatLines).join(', ')} />;
}

interface Props {
  conversationId: string;
  turn: Turn;
  answer: Answer;
}

export function AnswerView({ conversationId, turn, answer }: Props): ReactNode {
  const t = useWords(words);
  const language = useLanguage();

  return (
    <Evidence value={{ packageId: turn.package.id, citations: answer.citations }}>
      {answer.notice && <Note tone="caution">{answer.notice[language]}</Note>}
      <SmallModelNote conversationId={conversationId} turn={turn} />
      <div className="answer" lang={answer.language}>
        <MentionRenderer value={renderCited}>
          {answer.data ? (
            <DataBlocks data={answer.data} />
          ) : (
            !hasFindings(answer.findings) && <Markdown text={answer.text} />
          )}
        </MentionRenderer>
        {hasFindings(answer.findings) && (
          <FindingsView findings={answer.findings} language={answer.language} question={turn.question} />
        )}
      </div>
      <AnswerTasks turn={turn} />
      {answer.partial && !answer.details.reachedCap && <Note tone="caution">{t.partial}</Note>}
      <div>
        <Sources citations={answer.citations} />
        <Fold summary={t.details}>
          <Details details={answer.details} investigations={turn.investigations} />
          <Queries data={answer.data} />
        </Fold>
      </div>
    </Evidence>
  );
}

/** An answer that is still being written, or never was finished. Its citations are unchecked, so they are inert. */
export function DraftView({ draft }: { draft: string }): ReactNode {
  // Parsing a long answer for each new word must not hold up typing or the Stop button.
  const text = useDeferredValue(draft);
  if (!text) return null;
  return (
    <div className="answer">
      <MentionRenderer value={renderUnchecked}>
        <Markdown text={text} />
      </MentionRenderer>
    </div>
  );
}
