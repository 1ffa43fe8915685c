import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseQuestions } from '../../main/search/evaluation/questions.ts';
import { evaluate } from '../../main/service/evaluate.ts';
import { ROOT } from '../support/folders.ts';
import { commandLine, folderWith, startService } from '../support/harness.ts';
import { FAVOURITES_QUESTION, favouritesScript, INVESTIGATORS } from '../support/scripts.ts';

const WALKING = 'src/commonMain/kotlin/example/tsubame/shared/listing/WalkingTime.kt';
const findable = { question: 'How are walking minutes worked out?', gold: [`repos/shared/${WALKING}`] };
const jsonLines = (questions) => questions.map((question) => JSON.stringify(question)).join('\n');
const parsed = (...questions) => parseQuestions(Buffer.from(jsonLines(questions)));
const fileOf = (...questions) => path.join(folderWith({ 'q.jsonl': jsonLines(questions) }), 'q.jsonl');

describe('the questions file', () => {
  it('may come from Windows, with blank lines and a single gold path', () => {
    const bytes = Buffer.from('\uFEFF\r\n{"question": "徒歩", "gold": "repos/a"}\r\n', 'utf16le');
    expect(parseQuestions(bytes)).toEqual([{ question: '徒歩', gold: ['repos/a'], line: 2 }]);
  });

  it.each([
    ['{"question": "a"', /Line 2 .* one JSON object/],
    ['{"question": "a", "golds": ["b"]}', /Line 2 .* needs "gold"/],
    ['{"gold": ["b"]}', /Line 2 .* question/],
  ])('names the line that is wrong in %s', (line, message) => {
    expect(() => parseQuestions(Buffer.from(`${jsonLines([findable])}\n${line}`))).toThrow(message);
  });
});

describe('on search alone', () => {
  it('tells passes, misses, stale paths and what it cannot judge apart', async () => {
    const { service } = await startService();
    const questions = parsed(
      findable,
      { ...findable, repo: 'tsubame/shared', gold: [WALKING] },
      { question: 'quiet hours', gold: ['repos/db-developments/tables/'] },
      { ...findable, gold: ['repos/shared/Moved.kt'] },
      { ...findable, repo: 'elsewhere' },
      { question: 'Why?', skill: 'investigating-bugs' },
    );
    const evaluation = await evaluate(service, questions, { model: false, top: 5 });
    expect(evaluation.results.map(({ status }) => status).join(' ')).toBe(
      'passed passed failed failed skipped skipped',
    );
    expect(evaluation.results[1].found.every((file) => file.startsWith('repos/shared/'))).toBe(true);
    expect(evaluation.results[3].reasons).toEqual(['repos/shared/Moved.kt is not in the package']);
    expect(evaluation).toMatchObject({ score: 50, hitAt5: 50 });
  });

  it('exits non-zero only below the threshold, and still prints its result', async () => {
    const jubako = commandLine();
    const file = fileOf(findable, { ...findable, gold: ['repos/shared/Moved.kt'] });
    expect(await jubako.run(['eval', file, '--threshold', '0.5'])).toMatchObject({ status: 0 });
    const below = await jubako.run(['eval', file, '--threshold', '51%', '--json']);
    expect([below.status, JSON.parse(below.stdout).score]).toEqual([1, 50]);
  });

  it('fails when there is nothing to run, so that CI never passes by mistake', async () => {
    const { status, stderr } = await commandLine().run(['eval', fileOf(findable), '--skill', 'misspelt']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('no question to run')]);
  });

  it('finds most of the sample’s own answers', async () => {
    const { hitAt5 } = await commandLine().json('eval', path.join(ROOT, 'context/questions.jsonl'));
    expect(hitAt5).toBeGreaterThanOrEqual(75);
  });
});

describe('through the model', () => {
  it('judges the citations, the skill and the agents', async () => {
    const { service } = await startService({ script: favouritesScript() });
    const question = FAVOURITES_QUESTION.en;
    const questions = parsed(
      { question, gold: ['repos/shared/src/iosMain'], skill: 'investigating-bugs', agents: INVESTIGATORS },
      { question, gold: ['repos/db-listings'], agents: ['database-investigator'] },
    );
    const [right, wrong] = (await evaluate(service, questions, { model: true, top: 5 })).results;
    expect(right).toMatchObject({ status: 'passed', reasons: [], answer: expect.stringContaining('iosMain') });
    expect(wrong.reasons).toEqual([
      'no checked citation is in a gold file',
      expect.stringContaining('the agent database-investigator was not chosen'),
    ]);
  });

  it('refuses to pass off search results as a model’s', async () => {
    const { service } = await startService();
    await expect(evaluate(service, parsed(findable), { model: true, top: 5 })).rejects.toThrow(/No model is set up/);
  });
});
