import './connectors.css';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Output } from '../../main/service/contract.ts';
import { useWords } from '../language/words.ts';
import { usePackageId } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { loadLibrary } from '../state/library.ts';
import { Section } from '../ui/Page.tsx';
import { ConnectorCard } from './ConnectorCard.tsx';
import { words } from './words.ts';

function ConnectorList(): ReactNode {
  const t = useWords(words);
  const [list, setList] = useState<Output<'listConnectors'>>();
  const load = useCallback(async (): Promise<void> => {
    const outcome = await perform('listConnectors', undefined);
    if (outcome.ok) setList(outcome.value);
  }, []);
  useEffect(() => void load(), [load]);
  if (!list?.connectors.length) return null;

  /** The library says which skills still lack a connector. */
  async function refresh(): Promise<void> {
    await Promise.all([load(), loadLibrary()]);
  }

  return (
    <Section title={t.connectors}>
      <p className="quiet">{t.lead}</p>
      {list.connectors.map((connector) => (
        <ConnectorCard
          key={connector.name}
          connector={connector}
          secretsAreKept={list.secretsAreKept}
          refresh={refresh}
        />
      ))}
    </Section>
  );
}

export function ConnectorSettings(): ReactNode {
  const packageId = usePackageId();
  return packageId && <ConnectorList key={packageId} />;
}
