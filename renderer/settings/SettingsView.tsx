import './SettingsView.css';
import { Bookmark, Cloud, Download, EyeOff, Laptop, Plug, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectorSettings } from '../connectors/ConnectorSettings.tsx';
import { useWords } from '../language/words.ts';
import { Diagnostics } from '../shell/Diagnostics.tsx';
import { useApp } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { Page, Section } from '../ui/Page.tsx';
import { Row } from '../ui/Row.tsx';
import { Choice } from './Choice.tsx';
import { ModelSettings } from './models/ModelSettings.tsx';
import { words } from './words.ts';

export function SettingsView(): ReactNode {
  const t = useWords(words);
  const settings = useApp((state) => state.settings);

  return (
    <Page title={t.settings}>
      <Section title={t.model}>
        <ModelSettings />
      </Section>
      <ConnectorSettings />
      <Section title={t.appearance}>
        <ul className="card rows">
          <Choice
            title={t.language}
            options={t.languages}
            value={settings.language}
            onChange={(language) => perform('updateSettings', { language })}
          />
          <Choice
            title={t.theme}
            options={t.themes}
            value={settings.theme}
            onChange={(theme) => perform('updateSettings', { theme })}
          />
        </ul>
      </Section>
      <Section title={t.privacy}>
        <ul className="card rows">
          <Row icon={Laptop} {...t.withoutModel} />
          <Row icon={Cloud} {...t.withModel} />
          <Row icon={Download} {...t.modelDownload} />
          <Row icon={Plug} {...t.connectors} />
          <Row icon={RefreshCw} {...t.packageUpdates} />
          <Row icon={Bookmark} {...t.sharedAnswers} />
          <Row icon={EyeOff} {...t.otherwise} />
        </ul>
      </Section>
      <Diagnostics />
    </Page>
  );
}
