import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { DIST, isolatedEnvironment, newFolder, ROOT, removeFolder } from '../support/folders.ts';

// For the runs against real models, which `npm test` leaves out.

const seconds = (ms) => `${Math.round(ms / 1000)} s`;

/** The built command line on the sample, with a data folder that goes when the run ends. */
export function sample(env = {}) {
  const home = newFolder();
  process.once('exit', () => removeFolder(home));
  const jubako = (...args) => {
    const { stdout, status } = spawnSync(process.execPath, [path.join(DIST, 'cli.js'), ...args, '--json'], {
      env: isolatedEnvironment(home, env),
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    assert.equal(status, 0, `jubako ${args[0]} failed.`);
    return JSON.parse(stdout);
  };
  return Object.assign(jubako, { home });
}

/** Fails unless the model itself answers, with a citation that passes the check. */
export function expectChecked(answer) {
  const checked = answer.citations.filter(({ verified }) => verified).length;
  console.log(
    `${answer.text}\n\n${checked} of ${answer.citations.length} citations passed, in ${seconds(answer.details.ms)}.`,
  );
  console.table(answer.details.usage);
  assert.equal(answer.source, 'model', answer.notice?.en);
  assert.ok(checked > 0, 'No citation passed the check.');
  return answer;
}

export const askOne = (jubako, question) => expectChecked(jubako('ask', '--afresh', question));

/** Prints the model's score on the sample's questions, beside that of search alone. */
export function score(jubako) {
  const questions = path.join(ROOT, 'context/questions.jsonl');
  const row = (...options) => {
    const startedAt = performance.now();
    const { passed, failed, hitAt1, hitAt5, results } = jubako('eval', questions, ...options);
    for (const { question, answer } of results) if (answer) console.log(`${question}\n${answer}\n`);
    const unanswered = results.filter(({ reasons }) => reasons.join().includes('did not answer')).length;
    return { passed, failed, unanswered, hitAt1, hitAt5, time: seconds(performance.now() - startedAt) };
  };
  const rows = { search: row(), model: row('--model') };
  console.table(rows);
  return rows.model;
}
