import './PackageView.css';
import type { ReactNode } from 'react';
import { formatDate } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { useApp } from '../state/app.ts';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Note } from '../ui/Note.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { WhatChanged } from './changes/WhatChanged.tsx';
import { FreshnessBadge } from './FreshnessBadge.tsx';
import { Layers } from './Layers.tsx';
import { OpenPackageButtons } from './OpenPackageButtons.tsx';
import { RepositoryDetails } from './RepositoryDetails.tsx';
import { Timeline } from './Timeline.tsx';
import { UpdateCard } from './updates/UpdateCard.tsx';
import { IntegrityCheck } from './versions/IntegrityCheck.tsx';
import { VersionList } from './versions/VersionList.tsx';
import { words } from './words.ts';

export function PackageView(): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const { package: status, update } = useApp();
  if (!status) return null;

  return (
    <Page title={status.name} lead={status.description}>
      <Facts>
        <Fact label={t.version}>{status.version}</Fact>
        <Fact label={t.built}>{formatDate(status.builtAt, language)}</Fact>
        <Fact label={t.freshnessLabel}>
          <FreshnessBadge freshness={status.freshness} />
        </Fact>
      </Facts>
      {status.freshness.state === 'stale' && <Note tone="caution">{t.staleAdvice(status.staleAfterDays)}</Note>}
      {update && (
        <Section title={t.updates}>
          <UpdateCard update={update} />
        </Section>
      )}
      <WhatChanged />
      <Section title={t.repositories}>
        {status.repositories.length === 0 ? <p className="quiet">{t.noRepositories}</p> : <Timeline status={status} />}
        {status.repositories.length > 0 && <RepositoryDetails repositories={status.repositories} />}
      </Section>
      <Section title={t.layers}>
        <Layers contents={status.contents} />
      </Section>
      <Section title={t.versions}>
        <VersionList />
        <p className="quiet">{t.anotherHint}</p>
        <OpenPackageButtons />
      </Section>
      <Section title={t.integrity}>
        <IntegrityCheck key={status.id} />
      </Section>
    </Page>
  );
}
