import { statSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../../base/failure.ts';
import { IndexWriter } from '../../search/writer.ts';
import { checkWorkspace } from '../../workspace/check.ts';
import type { Problem, Workspace } from '../../workspace/model.ts';
import { inBatches, type Workshop } from '../batches.ts';
import { INDEX_PATH, MANIFEST_PATH } from '../layout.ts';
import { type Manifest, PACKAGE_FORMAT, type RepositoryRecord } from '../manifest.ts';
import { notFetchedHere, refuseOversized } from '../refusals.ts';
import { scratchFolder } from '../scratch.ts';
import { gitHistory, lastCommitDate } from './git.ts';
import type { Redaction } from './secrets.ts';
import { type Selection, type SourceFile, selectFiles } from './select-files.ts';
import { compress, ZipWriter } from './zip-writer.ts';

export interface PackReport extends Omit<Selection, 'files'> {
  manifest: Manifest;
  files: number;
  zipBytes: number;
  /** The file that tells readers of this build, if the package names an update location. */
  feed?: string;
  largest: { path: string; size: number }[];
  redactions: Redaction[];
  problems: Problem[];
}

type Findings = Pick<PackReport, 'leftOut' | 'redactions' | 'problems'>;

interface PackJob {
  files: SourceFile[];
  allowSecrets: string[];
  workshop: Workshop;
}

const LARGEST_SHOWN = 5;

function refuseErrors(problems: Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const list = errors.map(({ file, line, message }) => `\n${file}${line ? `:${line}` : ''}: ${message}`).join('');
  throw new Failure({
    en: `The workspace has errors, so nothing was packed.${list}`,
    ja: `ワークスペースにエラーがあるため、パッケージを作成しませんでした。${list}`,
  });
}

async function describePackage(workspace: Workspace, files: SourceFile[]): Promise<Manifest> {
  const builtAt = new Date().toISOString();
  const repositories = workspace.repositories.map(async ({ name, folder, fetched }): Promise<RepositoryRecord> => {
    const own = files.filter((file) => file.path.startsWith(`repos/${name}/`));
    const newestFile = own.reduce((newest, file) => Math.max(newest, file.modifiedAt), 0);
    const takenAt = newestFile ? new Date(newestFile).toISOString() : builtAt;
    const history = (await gitHistory(folder)) ?? { takenAt };
    return { name, files: own.length, ...history, ...(fetched && { branch: fetched.ref, takenAt: fetched.at }) };
  });
  const pageDates: Manifest['pageDates'] = {};
  for (const page of workspace.pages.filter(({ updated }) => !updated)) {
    const file = files.find((each) => each.path === page.path);
    if (!file) continue;
    const committed = await lastCommitDate(path.dirname(file.source), path.basename(file.source));
    pageDates[page.path] = committed ?? new Date(file.modifiedAt).toISOString();
  }
  const { name, version = builtAt.replace(/[-:]/g, '').replace('T', '.').slice(0, 15) } = workspace.settings;
  return { format: PACKAGE_FORMAT, name, version, builtAt, repositories: await Promise.all(repositories), pageDates };
}

/** Fills the zip with the files and their index, and adds what it met on the way to the report. */
async function writeContents(zip: ZipWriter, indexFile: string, job: PackJob, report: Findings): Promise<void> {
  const index = new IndexWriter(indexFile);
  const { files, allowSecrets, workshop } = job;
  for await (const batch of inBatches(files, (worker, some) => worker.prepareFiles(some, allowSecrets), workshop)) {
    zip.add(batch.entries);
    for (const analysis of batch.analyses) index.add(analysis);
    report.leftOut.push(...batch.leftOut);
    report.redactions.push(...batch.redactions);
    report.problems.push(...batch.problems);
  }
  index.finish();
  await zip.addStreaming(INDEX_PATH, indexFile);
}

/** Writes the package beside `output` and renames it, so a failure never spoils an earlier build. */
export async function pack(workspace: Workspace, output: string, workshop: Workshop): Promise<PackReport> {
  const problems = checkWorkspace(workspace);
  refuseErrors(problems);
  const unfetched = workspace.repositories.find(({ remote }) => remote);
  if (unfetched) throw notFetchedHere(unfetched.name);
  const { allowSecrets } = workspace.settings;
  const { files, leftOut, renamed } = await selectFiles(workspace, allowSecrets, output);
  refuseOversized(files);
  const findings: Findings = { leftOut, problems, redactions: [] };

  using scratch = scratchFolder(path.dirname(output));
  using zip = new ZipWriter(path.join(scratch.path, 'package.zip'));
  const job = { files, allowSecrets, workshop };
  await writeContents(zip, path.join(scratch.path, 'index.db'), job, findings);

  const omitted = new Set(leftOut.map((omission) => omission.path));
  const packed = files.filter((file) => !omitted.has(file.path));
  const manifest = await describePackage(workspace, packed);
  zip.add([compress(MANIFEST_PATH, Buffer.from(JSON.stringify(manifest, null, 2)))]);
  zip.finishAs(output);

  const largest = packed.toSorted((a, b) => b.size - a.size).slice(0, LARGEST_SHOWN);
  return {
    manifest,
    files: packed.length,
    zipBytes: statSync(output).size,
    largest: largest.map((file) => ({ path: file.path, size: file.size })),
    renamed,
    ...findings,
  };
}
