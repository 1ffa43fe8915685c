import { constants } from 'node:os';
import path from 'node:path';
import { unpacked } from '../../base/unpacked.ts';

// On Linux, Electron replaces malloc with Chromium's, which ends the process when asked for an aligned block of over
// 1 GB (electron/electron#44291). llama.cpp asks for one to hold the weights of any model from about 3B parameters up.

const ENGINE = 'llama-addon.node';
/** It makes and frees all of llama.cpp's large blocks, and hands none to another library to free. */
const ALLOCATING_LIBRARY = 'libggml-base.so';
/** Node has no name for this one. */
const RTLD_NODELETE = 0x1000;

/** Has llama.cpp take its large blocks from the C library's allocator. Call it before the engine is loaded. */
export function useSystemAllocator(): void {
  if (process.platform !== 'linux' || !process.versions.electron) return;
  const { dlopen } = process;
  const { RTLD_NOW, RTLD_DEEPBIND } = constants.dlopen;
  function preload(library: string, flags = 0): void {
    try {
      dlopen({ exports: {} }, library, RTLD_NOW | RTLD_NODELETE | flags);
    } catch {
      // Node refuses whatever is not an addon, but the library stays loaded.
    }
  }
  // node-llama-cpp picks one of its builds, and only this call tells which.
  process.dlopen = (...call) => {
    const [, file] = call;
    if (path.basename(file) === ENGINE) {
      // First and in the usual way, so that C++ objects, which do cross libraries, all stay with one allocator.
      preload('libstdc++.so.6');
      preload(path.join(path.dirname(unpacked(file)), ALLOCATING_LIBRARY), RTLD_DEEPBIND);
    }
    dlopen(...call);
  };
}
