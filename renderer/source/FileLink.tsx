import type { ReactNode } from 'react';
import type { LineRange } from '../../main/service/contract.ts';
import { usePackageId } from '../state/app.ts';
import { openSource } from '../state/navigation.ts';
import { FileChip } from '../ui/FileChip.tsx';

/** Opens a file of the current package. */
export function FileLink({ path, lines }: { path: string; lines?: LineRange }): ReactNode {
  const packageId = usePackageId();
  return <FileChip path={path} onOpen={() => openSource({ packageId, path, lines })} />;
}
