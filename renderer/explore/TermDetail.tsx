import type { ReactNode } from 'react';
import type { Term } from '../../main/service/contract.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { FileLink } from '../source/FileLink.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { AskButton, ListFact, PathsFact } from './parts.tsx';
import { words } from './words.ts';

export function TermDetail({ term }: { term: Term }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  return (
    <>
      <p>{term.meaning[language]}</p>
      <Facts>
        <ListFact label={t.aliases} items={term.aliases} />
        <ListFact label={t.identifiers} items={term.identifiers} />
        <PathsFact label={t.files} paths={term.paths} />
        <Fact label={t.writtenIn}>
          <FileLink path={term.origin.path} lines={term.origin} />
        </Fact>
      </Facts>
      <AskButton draft={{ question: t.askTerm(term.name[language]) }} />
    </>
  );
}
