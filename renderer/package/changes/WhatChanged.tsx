import './WhatChanged.css';
import type { ReactNode } from 'react';
import type { Changes, InstalledVersion } from '../../../main/service/contract.ts';
import { formatList } from '../../language/format.ts';
import { useLanguage, useWords } from '../../language/words.ts';
import { GoneStale } from '../../saved/GoneStale.tsx';
import { useApp } from '../../state/app.ts';
import { useCall } from '../../state/useCall.ts';
import { Note } from '../../ui/Note.tsx';
import { Section } from '../../ui/Page.tsx';
import { FoldRow } from '../FoldRow.tsx';
import { Some } from '../Some.tsx';
import { NamedItem, TextItem } from './items.tsx';
import { words } from './words.ts';

const KINDS = ['added', 'changed', 'translated', 'removed'] as const;
const NAMED_GROUPS = ['glossary', 'skills', 'documents'] as const;
const ITEMS_AT_FIRST = 12;
const NAMES_IN_HINT = 6;

/** Since the last build before this one that is still installed. */
export function WhatChanged(): ReactNode {
  const t = useWords(words);
  const versions = useApp((state) => state.versions);
  const current = versions.find(({ isCurrent }) => isCurrent);
  const previous = versions.find(
    ({ name, builtAt }) => name === current?.name && Date.parse(builtAt) < Date.parse(current.builtAt),
  );
  if (!current || !previous) return null;
  return (
    <Section title={t.title(previous.version)}>
      <Comparison current={current} previous={previous} />
      <GoneStale key={current.id} sinceId={previous.id} />
    </Section>
  );
}

function Comparison({ current, previous }: Record<'current' | 'previous', InstalledVersion>): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const outcome = useCall('getChanges', { packageId: current.id, since: previous.id });
  if (!outcome) return <p className="quiet">{t.comparing}</p>;
  if (!outcome.ok) return <Note tone="caution">{outcome.failure[language]}</Note>;
  const changes = outcome.value;

  const named = (group: 'screens' | (typeof NAMED_GROUPS)[number]): ReactNode => (
    <Group key={group} group={group} items={changes[group]} nameOf={({ name }) => name[language]}>
      {(change) => <NamedItem change={change} />}
    </Group>
  );

  return (
    <>
      <div className="card rows changes">
        {named('screens')}
        <Group
          group="texts"
          items={changes.texts}
          nameOf={({ before, after = before }) => after?.[language] ?? after?.en}
        >
          {(change) => <TextItem change={change} />}
        </Group>
        {NAMED_GROUPS.map(named)}
      </div>
      <CodeSummary changes={changes} />
    </>
  );
}

interface GroupProps<Item> {
  group: Exclude<keyof Changes, 'repositories'>;
  items: Item[];
  nameOf(item: Item): string | undefined;
  children(item: Item): ReactNode;
}

function Group<Item extends { kind: (typeof KINDS)[number] }>({
  group,
  items,
  nameOf,
  children,
}: GroupProps<Item>): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const kinds = KINDS.map((kind) => ({
    label: (kind === 'changed' && t.changedIn[group]) || t.kind[kind],
    members: items.filter((item) => item.kind === kind),
  })).filter(({ members }) => members.length > 0);
  if (kinds.length === 0) return null;
  const names = kinds
    .flatMap(({ members }) => members)
    .slice(0, NAMES_IN_HINT)
    .flatMap((item) => nameOf(item) ?? []);
  const counts = kinds.map(({ label, members }) => t.count(members.length, label));

  return (
    <FoldRow
      title={t.group[group]}
      hint={formatList(names, language) + (items.length > NAMES_IN_HINT ? '…' : '')}
      aside={formatList(counts, language)}
    >
      {kinds.map(({ label, members }) => (
        <div key={label} className="stack">
          <h3 className="label">{label}</h3>
          <Some items={members} atFirst={ITEMS_AT_FIRST} className="stack">
            {children}
          </Some>
        </div>
      ))}
    </FoldRow>
  );
}

function CodeSummary({ changes: { repositories, ...groups } }: { changes: Changes }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const counts = repositories.map(({ name, added, changed, removed }) => t.filesIn(added + changed + removed, name));
  const isQuiet = Object.values(groups).every((group) => group.length === 0);
  const sentences = [
    isQuiet && t.nothingVisible,
    counts.length > 0 ? t.code(formatList(counts, language)) : t.sameCode,
  ];
  return <p className="quiet">{sentences.filter(Boolean).join(' ')}</p>;
}
