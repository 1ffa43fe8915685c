import type { ReactNode } from 'react';
import type { Language, LineRange, Screen, ScreenText } from '../../main/service/contract.ts';
import { wordingIn } from '../../main/service/rules.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { FileLink } from '../source/FileLink.tsx';
import { useCall } from '../state/useCall.ts';
import { Facts } from '../ui/Facts.tsx';
import { Note } from '../ui/Note.tsx';
import { PlainTable } from '../ui/PlainTable.tsx';
import { AskButton, ListFact, PathsFact } from './parts.tsx';
import { words } from './words.ts';

export function ScreenDetail({ screen }: { screen: Screen }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  return (
    <>
      <Facts>
        <ListFact label={t.aliases} items={screen.aliases} />
        {screen.places.map(({ label, paths }) => (
          <PathsFact key={label} label={label} paths={paths} />
        ))}
        <ListFact label={t.identifiers} items={screen.identifiers ?? []} />
      </Facts>
      <AskButton draft={{ question: t.askScreen(screen.name[language]) }} />
      <ScreenTexts paths={screen.places.flatMap(({ paths }) => paths)} />
    </>
  );
}

function ScreenTexts({ paths }: { paths: string[] }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const texts = useCall('getScreenTexts', { paths });
  if (!texts) return null;
  if (!texts.ok) return <Note tone="caution">{texts.failure[language]}</Note>;
  if (texts.value.length === 0) return <p className="quiet">{t.noTexts}</p>;

  // Each platform defines the same text again. A reader wants it once.
  const byWording = Map.groupBy(texts.value, (text) => `${wordingIn(text, 'en')}\n${wordingIn(text, 'ja')}`);
  const rows = [...byWording].map(([key, alike]) => ({
    key,
    cells: [wordingCell(alike, 'en'), wordingCell(alike, 'ja'), placesCell(alike, paths)],
  }));
  return <PlainTable columns={t.textColumns} rows={rows} />;
}

function wordingCell([text]: ScreenText[], language: Language): ReactNode {
  const wording = text && wordingIn(text, language);
  return wording && <span lang={language}>{wording}</span>;
}

function placesCell(alike: ScreenText[], screenPaths: string[]): ReactNode {
  const isOnScreen = ({ path }: LineRange): boolean => screenPaths.some((own) => path.startsWith(own));
  const places = alike.map(({ shownAt, definedAt }) => shownAt.find(isOnScreen) ?? definedAt);
  return (
    <span className="cluster">
      {[...new Map(places.map((place) => [place.path, place]))].map(([path, place]) => (
        <FileLink key={path} path={path} lines={place} />
      ))}
    </span>
  );
}
