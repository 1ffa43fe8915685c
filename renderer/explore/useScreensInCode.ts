import { useEffect } from 'react';
import { create } from 'zustand';
import type { Screen } from '../../main/service/contract.ts';
import { usePackageId } from '../state/app.ts';
import { perform } from '../state/bridge.ts';

/** By package. Finding them takes a moment in a large one, so they are kept. */
const useFound = create<Record<string, Screen[]>>(() => ({}));

/** Stands in for a screen map that the package does not have. Undefined while they are being looked for. */
export function useScreensInCode(): Screen[] | undefined {
  const packageId = usePackageId();
  const screens = useFound((found) => found[packageId]);
  useEffect(() => {
    if (screens) return;
    void perform('getScreensInCode', undefined).then((outcome) => {
      useFound.setState({ [packageId]: outcome.ok ? outcome.value : [] });
    });
  }, [packageId, screens]);
  return screens;
}
