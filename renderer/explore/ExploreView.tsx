import './ExploreView.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { matches } from '../language/matches.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { useLibrary } from '../state/library.ts';
import { Fold } from '../ui/Fold.tsx';
import { Page } from '../ui/Page.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import type { Entry } from './entry.ts';
import { type Shelf, shelve } from './shelves.tsx';
import { Tabs } from './Tabs.tsx';
import { useScreensInCode } from './useScreensInCode.ts';
import { words } from './words.ts';

export function ExploreView(): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const library = useLibrary();
  const inCode = useScreensInCode();
  const isLooking = !inCode && library.screens.length === 0;
  const shelves = useMemo(
    () => shelve(inCode?.length ? { ...library, screens: inCode } : library, language),
    [library, inCode, language],
  );
  const [chosen, setChosen] = useState<Shelf>();
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);

  const tabs = (Object.keys(shelves) as Shelf[]).map((id) => {
    const entries = shelves[id].filter(({ title, aside = '', summary = '', keywords }) =>
      matches(filter, [title, aside, summary, ...keywords]),
    );
    return { id, label: t.shelf[id], count: entries.length, entries };
  });
  const current =
    chosen ?? tabs.find(({ id, count }) => count > 0 || (id === 'screens' && isLooking))?.id ?? 'glossary';
  const entries = tabs.find(({ id }) => id === current)?.entries ?? [];
  const whyEmpty = filter ? t.noMatch : t.empty;

  return (
    <Page title={t.explore} lead={t.lead}>
      <div className="explore stack">
        <SearchField label={t.filter} value={typed} onChange={setTyped} />
        <Tabs label={t.explore} tabs={tabs} current={current} onChange={setChosen}>
          {current === 'screens' && Boolean(inCode?.length) && <p className="quiet">{t.screensInCode}</p>}
          {[...Map.groupBy(entries, ({ group }) => group)].map(([group, members]) => (
            <section key={`${current}/${group}`} className="explore-group stack">
              <h2 className={group ? 'label' : 'sr-only'}>{group || t.shelf[current]}</h2>
              <div className="card rows">
                {members.map((entry) => (
                  <EntryRow key={entry.key} entry={entry} />
                ))}
              </div>
            </section>
          ))}
          {entries.length === 0 && (
            <p className="empty quiet">{current === 'screens' && isLooking ? t.looking : whyEmpty}</p>
          )}
        </Tabs>
      </div>
    </Page>
  );
}

function EntryRow({ entry: { title, aside, summary, detail } }: { entry: Entry }): ReactNode {
  const heading = (
    <span className="entry">
      <strong>{title}</strong>
      <span className="entry-aside quiet one-line">{aside}</span>
      {summary && <span className="entry-summary quiet one-line">{summary}</span>}
    </span>
  );
  return (
    <Fold look="row" summary={heading}>
      <div className="entry-detail stack">{detail}</div>
    </Fold>
  );
}
