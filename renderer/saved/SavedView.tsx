import { Pencil, Share2, Trash2 } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import type { SavedAnswer, SavedAnswers } from '../../main/service/contract.ts';
import { MAX_SAVED_QUESTION_LENGTH } from '../../main/service/rules.ts';
import { matches } from '../language/matches.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { compose } from '../state/drafts.ts';
import { LabelledField } from '../ui/LabelledField.tsx';
import { Note } from '../ui/Note.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { Field, Form } from './Form.tsx';
import { SavedRow, SavedText } from './parts.tsx';
import { SharingSettings } from './SharingSettings.tsx';
import { refreshSaved, removeSaved, shareSaved, useSaved } from './state.ts';
import { words } from './words.ts';

export function SavedView(): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const list = useSaved((state) => state.list);
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);
  const shown = list?.answers.filter(({ question, text }) => matches(filter, [question, text])) ?? [];

  useEffect(() => void refreshSaved(), []);

  return (
    <Page title={t.title} lead={t.lead}>
      {list && (
        <>
          <div className="stack">
            <SearchField label={t.search} value={typed} onChange={setTyped} />
            {list.problems.map((problem) => (
              <Note key={problem.en} tone="caution">
                {problem[language]}
              </Note>
            ))}
            {shown.length === 0 ? (
              <p className="empty quiet">{filter ? t.noMatch : t.none}</p>
            ) : (
              <div className="card rows">
                {shown.map((answer) => (
                  <SavedRow key={answer.id} answer={answer}>
                    <Opened answer={answer} list={list} />
                  </SavedRow>
                ))}
              </div>
            )}
          </div>
          <Section title={t.sharing}>
            <SharingSettings sharing={list.sharing} />
          </Section>
        </>
      )}
    </Page>
  );
}

function Opened({ answer, list: { packageId, sharing } }: { answer: SavedAnswer; list: SavedAnswers }): ReactNode {
  const t = useWords(words);
  const [isEditing, setEditing] = useState(false);
  const { id, question, skill, text, changes } = answer;
  const places = (['folder', 'confluence'] as const).filter((place) => sharing[place] && changes?.length === 0);

  if (isEditing) {
    return (
      <Form
        submit={t.saveChanges}
        onSubmit={(field) =>
          window.jubako.call('editSavedAnswer', { id, packageId, question: field('question'), text: field('text') })
        }
        onClose={() => setEditing(false)}
      >
        <Field
          label={t.question}
          name="question"
          defaultValue={question.replace(/\s+/g, ' ')}
          maxLength={MAX_SAVED_QUESTION_LENGTH}
        />
        <LabelledField label={t.answer}>
          <textarea name="text" defaultValue={text} required />
        </LabelledField>
      </Form>
    );
  }
  return (
    <>
      <SavedText answer={answer} />
      <div className="cluster">
        {Boolean(changes?.length) && (
          <button type="button" className="button primary" onClick={() => compose(undefined, { question, skill })}>
            {t.afresh}
          </button>
        )}
        <button type="button" className="button" disabled={!changes} onClick={() => setEditing(true)}>
          <Pencil />
          {t.edit}
        </button>
        {places.map((place) => (
          <button key={place} type="button" className="button" onClick={() => shareSaved(id, place)}>
            <Share2 />
            {t.shareTo[place]}
          </button>
        ))}
        <button type="button" className="button" onClick={() => removeSaved(id)}>
          <Trash2 />
          {t.delete}
        </button>
      </div>
    </>
  );
}
