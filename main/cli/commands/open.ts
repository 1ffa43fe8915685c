import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import type { Service } from '../../service/service.ts';
import { didYouMean } from '../../workspace/suggest.ts';
import { electronRuntime, hasDisplay, sandboxArguments } from '../electron-runtime.ts';
import { commandLineHost } from '../host.ts';
import { note, progressReporter } from '../output.ts';
import { withPackage, withService } from '../with-service.ts';

/** The package's own example, or else a question about something in it that search can answer. */
async function questionToTry(service: Service): Promise<string> {
  const [example] = (await service.status()).examples;
  if (example) return example;
  const { screens, glossary } = await service.calls.getLibrary(undefined);
  if (screens[0]) return `How does the ${screens[0].name.en} screen work?`;
  if (glossary[0]) return `What does ${glossary[0].name.en} mean?`;
  const [button] = await service.calls.suggestButtons({ language: 'en' });
  return button ? `What does '${button}' do?` : '<your question>';
}

/** Installs what the window would have, and returns a command that asks about it. */
async function lineToTry(source?: string): Promise<string> {
  if (source) await withService(({ packages }) => packages.install(path.resolve(source), progressReporter()));
  // The line is for pasting into a shell, PowerShell too, and its words were written by someone else.
  const question = (await withPackage(questionToTry)).replace(/["“”„`$\\!\s]+/g, ' ').trim();
  return `${process.env.npm_command ? 'npx ' : ''}jubako ask "${question}"`;
}

export const open = new Command('open')
  .description('open the app')
  .argument('[package]', 'a package, or a workspace as a zip or a folder, to install first')
  .argument('[switches...]', 'for Chromium, after --, such as --proxy-server=…')
  .action(async (first: string | undefined, rest: string[], _options, { parent }: Command) => {
    const [source, switches] = first?.startsWith('--') ? [undefined, [first, ...rest]] : [first, rest];
    // Also catches a mistyped command, which would otherwise be taken for a package.
    if (source && !statSync(source, { throwIfNoEntry: false })) {
      const hint = didYouMean(source, parent?.commands.map((command) => command.name()) ?? []);
      throw new Error(`${source} is neither a command nor a file.${hint || ' See jubako --help.'}`);
    }
    const stray = switches.find((each) => !each.startsWith('--'));
    if (stray) throw new Error(`One package is opened at a time, and ${stray} would be a second.`);
    if (!hasDisplay()) {
      const line = await lineToTry(source);
      note('There is no display, so the window cannot open. Try a question on the command line:\n');
      note(`  ${line}`);
      process.exitCode = 1;
      return;
    }
    const app = path.dirname(commandLineHost().paths.program);
    const args = [...sandboxArguments(), app, ...(source ? [path.resolve(source)] : []), ...switches];
    // An editor's terminal may set this, and Electron would then run as plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const [status] = await once(spawn(electronRuntime().executable, args, { env, stdio: 'inherit' }), 'exit');
    process.exitCode = status ?? 1;
  });
