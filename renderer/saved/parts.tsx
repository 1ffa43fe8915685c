import './saved.css';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EvidenceChange, SavedAnswer, SavedOrigin } from '../../main/service/contract.ts';
import { languageOf } from '../../main/service/rules.ts';
import { Evidence, renderCited } from '../answer/Cited.tsx';
import { formatDate } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { Markdown, MentionRenderer } from '../markdown/Markdown.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Note } from '../ui/Note.tsx';
import { useSaved } from './state.ts';
import { words } from './words.ts';

const CHANGES_SHOWN = 4;
const STATE_ICONS = { fresh: CircleCheck, stale: TriangleAlert, checking: CircleDashed };

export function useOrigin({ date, version, hasEvidence }: SavedOrigin): string {
  const t = useWords(words);
  const language = useLanguage();
  return [date ? t.origin(formatDate(date, language), version) : t.undated, !hasEvidence && t.byHand]
    .filter(Boolean)
    .join(' ');
}

/** A sentence on being out of date, and what changed. */
export function Changes({ lead, changes }: { lead: string; changes: EvidenceChange[] }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  return (
    <Note tone="caution">
      <strong>{lead}</strong>
      {changes.slice(0, CHANGES_SHOWN).map(({ path, text }) => (
        <span key={`${path} ${text.en}`} className="saved-change" title={path}>
          {text[language]}
        </span>
      ))}
      {changes.length > CHANGES_SHOWN && (
        <span className="saved-change">{t.moreChanges(changes.length - CHANGES_SHOWN)}</span>
      )}
    </Note>
  );
}

export function SavedText({ answer }: { answer: SavedAnswer }): ReactNode {
  const t = useWords(words);
  const packageId = useSaved(({ list }) => list?.packageId ?? '');
  const { text, citations, changes = [] } = answer;
  return (
    <Evidence value={{ packageId, citations }}>
      {changes.length > 0 && <Changes lead={t.whyStale} changes={changes} />}
      <div className="answer" lang={languageOf(text)}>
        <MentionRenderer value={renderCited}>
          <Markdown text={text} />
        </MentionRenderer>
      </div>
    </Evidence>
  );
}

/** A row of a card that opens to show the answer, or else its `children`. */
export function SavedRow({ answer, children }: { answer: SavedAnswer; children?: ReactNode }): ReactNode {
  const t = useWords(words);
  const origin = useOrigin(answer);
  const { question, changes, places } = answer;
  const state = !changes ? 'checking' : changes.length > 0 ? 'stale' : 'fresh';
  const Icon = STATE_ICONS[state];
  const summary = (
    <span className="saved-summary">
      <strong lang={languageOf(question)}>{question}</strong>
      <span className={`saved-state saved-${state}`}>
        <Icon />
        {t.state[state]}
      </span>
      <span className="quiet">{[origin, places.map((place) => t.place[place]).join(' · ')].join(' ')}</span>
    </span>
  );
  return (
    <Fold look="row" summary={summary}>
      <div className="stack">{children ?? <SavedText answer={answer} />}</div>
    </Fold>
  );
}
