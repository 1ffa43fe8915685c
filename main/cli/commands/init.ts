import path from 'node:path';
import { Command } from 'commander';
import { inPackageWorker } from '../../service/package-jobs.ts';
import { commandLineHost } from '../host.ts';
import { AS_JSON, count, type OutputOptions, print, progressReporter } from '../output.ts';
import { copyWorkflow } from '../team-app/workflow.ts';

export const init = new Command('init')
  .description('start a workspace in a folder of repositories')
  .argument('[folder]', 'where the repositories are', '.')
  .option('--workflow', 'add a GitHub Actions workflow that packs, scores and builds the app each week')
  .option(...AS_JSON)
  .action(async (folder: string, options: OutputOptions & { workflow?: boolean }) => {
    const host = commandLineHost();
    const starter = path.dirname(host.paths.program);
    const { written } = await inPackageWorker(
      host,
      (jobs) => jobs.init(path.resolve(folder), starter),
      progressReporter(),
    );
    if (options.workflow) written.push(...copyWorkflow(starter, folder));
    print(options, { written }, () => {
      const skills = written.filter((file) => file.startsWith('skills/'));
      const rows = [
        ...written.filter((file) => !skills.includes(file)),
        ...(skills.length > 0 ? [`skills/ (${count(skills.length, 'file')})`] : []),
      ];
      const wrote = rows.length > 0 ? ['Wrote:', ...rows.map((row) => `  ${row}`)] : ['Everything is already there.'];
      const argument = /[\s&()]/.test(folder) ? `"${folder}"` : folder;
      return [...wrote, '', `Next: jubako pack ${argument} -o team.jubako`].join('\n');
    });
  });
