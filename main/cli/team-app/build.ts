import { copyFileSync, existsSync, statSync } from 'node:fs';
import path from 'node:path';
import configuration from '../../../electron.config.ts';
import type { Host } from '../../base/host.ts';
import { isGguf } from '../../models/local/gguf.ts';
import { temporaryFolder } from '../../package/scratch.ts';
import type { InstalledPackage } from '../../package/shelf.ts';
import { inPackageWorker } from '../../service/package-jobs.ts';
import { findElectron } from '../electron-runtime.ts';
import { note, progressReporter } from '../output.ts';
import { commandPath } from '../system-packages.ts';
import { identityOf } from './identity.ts';
import { checkIcon, targetsFor } from './inputs.ts';
import { type StagedSizes, stageApp } from './stage.ts';

export interface BuildOptions {
  output: string;
  target?: string[];
  name?: string;
  appId?: string;
  icon?: string;
  model?: string;
}

export interface BuiltApp {
  name: string;
  version: string;
  id: string;
  appId: string;
  testBuild: boolean;
  /** The unpacked app, from which every target is made. */
  folder: string;
  files: { path: string; bytes: number }[];
  sizes: StagedSizes & { package: number; model: number };
}

const TEAM_ICON = 'context/icon.png';

/** Installs the package as a reader's app will, so that a damaged one is found before it is handed out. */
function tryPackage(host: Host, zip: string, data: string): Promise<InstalledPackage & { description: string }> {
  return inPackageWorker(
    host,
    async (jobs) => {
      if (!statSync(zip).isFile() || !(await jobs.readManifest(zip))) {
        throw new Error(`${zip} is not a package. Make one first: jubako pack <workspace> -o team.jubako`);
      }
      const installed = await jobs.install(zip, data);
      return { ...installed, description: (await jobs.readWorkspace(installed.folder)).settings.description };
    },
    progressReporter(),
  );
}

/** Builds a team's app for the system that this runs on. */
export async function buildTeamApp(host: Host, packageZip: string, options: BuildOptions): Promise<BuiltApp> {
  const { program } = host.paths;
  const model = options.model && path.resolve(options.model);
  let targets = targetsFor(options.target);
  if (model && !(await isGguf(model))) throw new Error(`The model ${model} is not a GGUF file.`);
  if (options.icon) checkIcon(options.icon);

  using scratch = temporaryFolder();
  const { folder, manifest, description } = await tryPackage(host, packageZip, path.join(scratch.path, 'data'));
  const packedIcon = [path.join(folder, TEAM_ICON)].find(existsSync);
  if (packedIcon && !options.icon) checkIcon(packedIcon, TEAM_ICON);
  // electron-builder knows a picture by its extension.
  const icon = path.join(scratch.path, 'icon.png');
  copyFileSync(options.icon ?? packedIcon ?? path.join(program, '../build/icon.png'), icon);

  const electron = findElectron({ alwaysTryDownload: true });
  const identity = identityOf(manifest, { ...options, isTestBuild: !electron.official });
  if (!electron.official) {
    // The installers' tools come from the same place as Electron. Only a zip can be made without them.
    const sevenZip = process.env.ELECTRON_BUILDER_7ZIP_PATH ?? commandPath('7za');
    if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip;
    if (!options.target) targets = [sevenZip ? 'zip' : 'dir'];
  }

  // CI gives a secret that was never set as an empty variable, which electron-builder would take for a certificate.
  for (const [name, value] of Object.entries(process.env)) {
    if (value === '' && /^(?:(?:WIN_)?CSC|APPLE)_/.test(name)) delete process.env[name];
  }

  note(`Building ${identity.name} ${manifest.version}: ${targets.join(', ')}…`);
  const projectDir = path.join(scratch.path, 'app');
  const sizes = stageApp(program, projectDir, identity, description);
  const { build, log, Platform } = await import('electron-builder');
  // It would otherwise write its progress among the result.
  Object.assign(log, { stream: process.stderr });
  let unpacked = '';
  const files = await build({
    projectDir,
    publish: 'never',
    targets: Platform.current().createTarget(targets),
    config: {
      ...configuration({ ...identity, icon, packageZip, model, output: path.resolve(options.output), electron }),
      afterPack: ({ appOutDir }) => {
        unpacked = appOutDir;
      },
    },
  });

  const { name, id, appId } = identity;
  return {
    name,
    version: manifest.version,
    id,
    appId,
    testBuild: !electron.official,
    folder: unpacked,
    files: files
      .filter((file) => !file.endsWith('.blockmap'))
      .map((file) => ({ path: file, bytes: statSync(file).size })),
    sizes: { ...sizes, package: statSync(packageZip).size, model: model ? statSync(model).size : 0 },
  };
}
