import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { inBoth, useWords } from '../language/words.ts';
import { perform } from '../state/bridge.ts';
import { showToast } from '../state/toast.ts';
import { Section } from '../ui/Page.tsx';
import { Row } from '../ui/Row.tsx';
import { words } from './words.ts';

export async function copyDiagnostics(): Promise<void> {
  const { ok } = await perform('copyDiagnostics', undefined);
  if (ok) showToast({ message: inBoth(words, 'diagnosticsCopied') });
}

export function Diagnostics(): ReactNode {
  const t = useWords(words);
  return (
    <Section title={t.help}>
      <ul className="card rows">
        <Row icon={LifeBuoy} title={t.diagnostics} hint={t.diagnosticsHint}>
          <button type="button" className="button" onClick={copyDiagnostics}>
            {t.copyDiagnostics}
          </button>
        </Row>
      </ul>
    </Section>
  );
}
