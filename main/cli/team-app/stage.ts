import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Identity, installerSafe } from './identity.ts';
import { copyNativePackages } from './native-packages.ts';

/** In bytes, without Electron and the package. */
export interface StagedSizes {
  app: number;
  localModelEngine: number;
}

const LOCAL_MODEL_ENGINE = 'node-llama-cpp';
const FOR_THE_COMMAND_LINE = /^(?:cli\..*|package\.zip)$/;

function bytesIn(folder: string): number {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .map((entry) => ({ entry, file: path.join(folder, entry.name) }))
    .reduce((sum, { entry, file }) => sum + (entry.isDirectory() ? bytesIn(file) : statSync(file).size), 0);
}

/**
 * On Linux, node-llama-cpp tries its binary in a forked process before it loads it, and the `runAsNode` fuse forbids
 * forking. The trial is not needed: the model already has a process of its own, which may crash.
 */
function skipEngineTrial(app: string): void {
  const trial = path.join(app, 'node_modules', LOCAL_MODEL_ENGINE, 'dist/bindings/utils/testBindingBinary.js');
  writeFileSync(trial, 'export const testBindingBinary = async () => true;\n');
}

/** Lays out, in `app`, all that goes into the app's archive: the built program, a package.json, the native packages. */
export function stageApp(program: string, app: string, identity: Identity, description: string): StagedSizes {
  cpSync(program, path.join(app, 'dist'), {
    recursive: true,
    filter: (file) => !FOR_THE_COMMAND_LINE.test(path.relative(program, file)),
  });
  const { id, appId, name, version } = identity;
  const metadata = {
    name: id,
    productName: name,
    desktopName: `${id}.desktop`,
    appId,
    version,
    description: installerSafe(description) || name,
    author: { name },
    // A deb must have the field.
    homepage: '',
    type: 'module',
    main: 'dist/desktop.js',
  };
  writeFileSync(path.join(app, 'package.json'), JSON.stringify(metadata, null, 2));

  const sizes = { app: bytesIn(app), localModelEngine: 0 };
  for (const [folder, broughtBy] of copyNativePackages(path.dirname(program), app)) {
    sizes[broughtBy === LOCAL_MODEL_ENGINE ? 'localModelEngine' : 'app'] += bytesIn(folder);
  }
  skipEngineTrial(app);
  return sizes;
}
