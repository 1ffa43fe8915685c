import './Welcome.css';
import type { ReactNode } from 'react';
import type { PackageStatus } from '../../main/service/contract.ts';
import { languageOf } from '../../main/service/rules.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { useApp } from '../state/app.ts';
import { showView } from '../state/navigation.ts';
import { Logo } from '../ui/Logo.tsx';
import { Examples, SuggestedExamples } from './Examples.tsx';
import { words } from './words.ts';

export function Welcome({ status }: { status: PackageStatus }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const hasModel = useApp((state) => state.model.connected);
  const inLanguage = status.examples.filter((example) => languageOf(example) === language);
  const examples = inLanguage.length > 0 ? inLanguage : status.examples;

  return (
    <div className="chat-scroll">
      <div className="welcome">
        <header>
          <Logo size={56} />
          <h1>{status.name}</h1>
          <p>{t.invitation}</p>
        </header>
        {examples.length > 0 ? <Examples questions={examples} /> : <SuggestedExamples key={status.id} />}
        {!hasModel && (
          <p className="quiet">
            {t.withoutModel}{' '}
            <button type="button" className="link" onClick={() => showView('settings')}>
              {t.connect}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
