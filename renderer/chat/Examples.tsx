import { ArrowRight } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { words as exploreWords } from '../explore/words.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { ask } from '../state/conversations.ts';
import { compose } from '../state/drafts.ts';
import { useLibrary } from '../state/library.ts';
import { useCall } from '../state/useCall.ts';
import { words } from './words.ts';

const MAX_EXAMPLES = 4;

/** The second click of a double click must not start a second conversation. */
function askOnce(click: MouseEvent, question: string): void {
  if (click.detail > 1) return;
  compose(undefined);
  void ask(undefined, { question });
}

export function Examples({ questions }: { questions: string[] }): ReactNode {
  const t = useWords(words);
  if (questions.length === 0) return null;
  return (
    <ul aria-label={t.examples}>
      {questions.slice(0, MAX_EXAMPLES).map((question) => (
        <li key={question}>
          <button type="button" className="card" onClick={(click) => askOnce(click, question)}>
            {question}
            <ArrowRight />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** For a package with no examples: questions made from its first term, its first screen and its buttons. */
export function SuggestedExamples(): ReactNode {
  const t = useWords(words);
  const { askTerm, askScreen } = useWords(exploreWords);
  const language = useLanguage();
  const { glossary, screens } = useLibrary();
  const buttons = useCall('suggestButtons', { language });
  const questions = [
    ...glossary.slice(0, 1).map(({ name }) => askTerm(name[language])),
    ...screens.slice(0, 1).map(({ name }) => askScreen(name[language])),
    ...(buttons?.ok ? buttons.value.map(t.askButton) : []),
  ];
  return (
    <>
      <p>{t.tip}</p>
      <Examples questions={questions} />
    </>
  );
}
