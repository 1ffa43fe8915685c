// The same questions through the built command line: pack, install and search --batch. Run `npm run build` first.
//   npm run bench:search-packed -- <questions folder> <folder of exported repositories>
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import { unzipSync } from 'fflate';
import { INDEX_PATH } from '../../main/package/layout.ts';
import { locate, repositoryName } from '../../main/search/evaluation/questions.ts';
import { rankOfGold } from '../../main/search/evaluation/scoring.ts';
import type { Hit } from '../../main/search/model.ts';
import { DIST, isolatedEnvironment, newFolder, removeFolder } from '../support/folders.ts';
import { readSets } from './search-corpus.ts';
import { bySet, type Ranked, rates, table } from './search-report.ts';

const [questionsFolder = '', exports = ''] = process.argv.slice(2);
const sets = readSets(questionsFolder);
const questionsFor = (names: string[]): typeof sets =>
  sets.filter(({ repo = '' }) => names.includes(repositoryName(repo)));
const repositories = readdirSync(exports).filter((name) => questionsFor([name]).length > 0);

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? 0;

function ripgrepMs(folder: string): number {
  const times = Array.from({ length: 7 }, () => {
    const startedAt = performance.now();
    spawnSync(rgPath, ['--count', '--hidden', '--no-ignore', 'keychain', folder]);
    return performance.now() - startedAt;
  });
  return quantile(times, 0.5);
}

/** By how much the index makes the zip larger, in percent. */
function indexShare(zip: Buffer): number {
  let packedSize = 0;
  unzipSync(zip, {
    filter({ name, size }) {
      if (name === INDEX_PATH) packedSize = size;
      return false;
    },
  });
  return (100 * packedSize) / (zip.length - packedSize);
}

function measure(names: string[]): { ranked: Ranked[]; costs: string[] } {
  const scratch = newFolder();
  const [workspace, zip] = [path.join(scratch, 'workspace'), path.join(scratch, 'package.zip')];
  const env = isolatedEnvironment(path.join(scratch, 'home'));
  const jubako = (args: string[], input = ''): string =>
    execFileSync(process.execPath, [path.join(DIST, 'cli.js'), ...args], {
      env,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1e8,
    });
  try {
    for (const name of names)
      cpSync(path.join(exports, name), path.join(workspace, 'repos', name), {
        recursive: true,
        verbatimSymlinks: true,
      });
    jubako(['pack', workspace, '-o', zip]);
    jubako(['install', zip]);
    const questions = questionsFor(names);
    const results: { hits: Hit[]; ms: number }[] = jubako(
      ['search', '--batch'],
      questions.map((one) => JSON.stringify(one)).join('\n'),
    )
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const ranked = questions.map((question, at) => ({
      ...question,
      rank: rankOfGold(results[at]?.hits.map((hit) => hit.path) ?? [], locate(question).gold),
    }));
    const scan = ripgrepMs(workspace);
    const speeds = [0.5, 0.95]
      .map((share) =>
        quantile(
          results.map(({ ms }) => ms),
          share,
        ),
      )
      .map((ms) => `${ms.toFixed(1)} ms (1/${(scan / ms).toFixed(0)})`);
    return {
      ranked,
      costs: [names.join(' + '), `${scan.toFixed(0)} ms`, ...speeds, `${indexShare(readFileSync(zip)).toFixed(1)}%`],
    };
  } finally {
    removeFolder(scratch);
  }
}

const alone = repositories.map((name) => measure([name]));
const together = measure(repositories);
const accuracy = Array.from(bySet(alone.flatMap(({ ranked }) => ranked)), ([set, ranked]) => [
  set,
  rates(ranked),
  rates(bySet(together.ranked).get(set) ?? []),
]);
console.log(table(['set', 'one repository per package', 'all in one package'], accuracy));
console.log(
  `\n${table(
    ['package', 'ripgrep', 'median', 'p95', 'index adds'],
    [...alone, together].map(({ costs }) => costs),
  )}`,
);
