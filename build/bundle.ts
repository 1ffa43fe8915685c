import { chmod, rm } from 'node:fs/promises';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Rolldown } from 'vite';
import project from '../package.json' with { type: 'json' };
import { realFiles } from './real-files.ts';

export const ROOT = path.resolve(import.meta.dirname, '..');
export const DIST = path.join(ROOT, 'dist');

const common: InlineConfig = { configFile: false, logLevel: 'warn', publicDir: false };

/** Node takes about a millisecond over each file that it imports, so what is loaded together is kept in one. */
const loadedTogether = (source: string): Rolldown.CodeSplittingGroup[] => [
  // Not the entry itself: while it awaits, nothing could import from it.
  { name: 'start', tags: ['$initial'], test: (id) => path.resolve(id) !== path.join(ROOT, source) },
  { name: 'service', test: /main[\\/]service[\\/]service\.ts$/ },
  { name: 'install', test: /main[\\/]package[\\/](?:install|shelf)\.ts$/ },
];

/** Everything is bundled but the packages under `dependencies`, which hold native code. */
function forNode(name: string, source: string, format: 'es' | 'cjs'): InlineConfig {
  // One flat folder, so that every chunk finds the workers' scripts beside itself.
  const fileName = format === 'es' ? '[name].js' : '[name].cjs';
  return {
    ...common,
    root: ROOT,
    plugins: [realFiles],
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir: DIST,
      emptyOutDir: false,
      minify: true,
      rolldownOptions: {
        input: { [name]: source },
        output: {
          format,
          entryFileNames: fileName,
          chunkFileNames: `${name}.[name]-[hash].js`,
          codeSplitting: format === 'es' && { groups: loadedTogether(source) },
        },
        // gray-matter's JavaScript engine holds an eval; the workspace reader replaces that engine.
        checks: { eval: false },
      },
    },
  };
}

export async function bundle(): Promise<void> {
  await rm(DIST, { recursive: true, force: true });
  const programs = {
    cli: 'main/cli/main.ts',
    desktop: 'main/desktop/main.ts',
    'agent-worker': 'main/agents/worker.ts',
    'model-process': 'main/models/local/process.ts',
    'data-process': 'main/connectors/data/process.ts',
    'data-watchdog': 'main/connectors/data/watchdog.ts',
    'package-worker': 'main/package/worker.ts',
  };
  await Promise.all([
    ...Object.entries(programs).map(([name, source]) => build(forNode(name, source, 'es'))),
    // A sandboxed preload script cannot be an ES module, nor load another file.
    build(forNode('preload', 'main/desktop/preload.ts', 'cjs')),
    build({
      ...common,
      root: path.join(ROOT, 'renderer'),
      plugins: [react()],
      build: {
        outDir: path.join(DIST, 'renderer'),
        emptyOutDir: true,
        // Each file is a trip through the main process, which is busy at launch: one script and one style sheet.
        cssCodeSplit: false,
        // The list of what to preload would come before the banner, which counts only on the first line.
        modulePreload: false,
        rolldownOptions: {
          output: {
            codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'] }] },
            // V8 then keeps all of it compiled in its code cache, which halves the script time of later launches.
            postBanner: ({ name }) => (name === 'launch' ? '//# allFunctionsCalledOnLoad' : ''),
          },
        },
      },
    }),
  ]);
  await chmod(path.join(DIST, 'cli.js'), 0o755);
}
