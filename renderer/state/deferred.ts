import { useEffect } from 'react';
import { create } from 'zustand';

interface Deferred<Module> {
  load(): Promise<Module>;
  /** Loads it if need be. Undefined until it is in. */
  useModule(): Module | undefined;
}

/** Code that the launch does not wait for. React's `lazy` would keep it off the screen for 300 ms after it is in. */
export function deferred<Module>(importIt: () => Promise<Module>): Deferred<Module> {
  const useLoaded = create<{ module?: Module }>(() => ({}));

  async function load(): Promise<Module> {
    const module = await importIt();
    useLoaded.setState({ module });
    return module;
  }

  function useModule(): Module | undefined {
    useEffect(() => void load(), []);
    return useLoaded(({ module }) => module);
  }

  return { load, useModule };
}
