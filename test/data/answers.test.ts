import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sampleData } from '../../build/sample-data.ts';
import { forkChild } from '../../main/base/processes.ts';
import { LoadedData } from '../../main/service/data/loaded-data.ts';
import { ConversationStore } from '../../main/store/conversations.ts';
import { openDatabase } from '../../main/store/database.ts';
import { checkWorkspace } from '../../main/workspace/check.ts';
import { readWorkspace } from '../../main/workspace/read.ts';
import { DIST, ROOT } from '../support/folders.ts';
import { folderWith, startService } from '../support/harness.ts';
import { SUPPORT_DESK } from './scripts.ts';

const NOTES = { 'context/docs/a.md': '# Notes\n\nNothing much.\n' };

test('the sample’s data is what its generator makes', () => {
  for (const [name, text] of Object.entries(sampleData()))
    expect(readFileSync(path.join(ROOT, 'context/data', name), 'utf8')).toBe(text);
});

test('packaged data is described with no model, meets the data skills’ need, and stays out of searches', async () => {
  const { service, ask } = await startService();
  const { answer } = await ask('What data sets do we have?');
  expect(answer.text).toMatch(/synthetic_events: [\d,]+ rows/);
  const { skills } = await service.calls.getLibrary();
  const missing = (name) => skills.find((skill) => skill.name === name).missing;
  expect([missing('diagnosing-kpi-drop'), missing('drafting-ticket')]).toEqual([[], ['tracker']]);
  const hits = await service.search('synthetic favorite_add ios', 50);
  expect(hits.filter((hit) => hit.path.startsWith('context/data'))).toEqual([]);
});

test('with no model, a file is described when the question names it, and not for a word that holds its name', async () => {
  const { ask } = await startService({ workspace: folderWith({ ...NOTES, 'context/data/app_log.csv': 'a,b\n1,4\n' }) });
  expect((await ask('app logには何がありますか')).answer.text).toContain('log: 1');
  expect((await ask('How does app login work?')).answer.data).toBeUndefined();
});

test('a package with no data agents queries an attached file, and a later question can show the result', async () => {
  const script = ({ agent, turn, prompt }) => {
    if (agent) return turn === 0 ? { calls: [['run_sql', { sql: 'SELECT sum(a) / sum(b) AS rate FROM t' }]] } : 'R1';
    if (prompt.includes('Again')) return '[[R1]] [[R9]]';
    return turn === 0 ? { calls: [['delegate', { agent: 'data-fetcher', task: 'The rate.' }]] } : 'Here.';
  };
  const { service, ask } = await startService({ script, workspace: folderWith(NOTES) });
  const { id } = await service.calls.attach({ name: 't.csv', bytes: Buffer.from('a,b\n1,4\n') });
  const first = await ask('What is the rate?', { attachmentIds: [id] });
  expect(first.answer).toMatchObject({ usedLiveData: true, data: { results: [{ rows: [[0.25]], files: ['t.csv'] }] } });
  expect((await ask('Again')).answer.text).toMatch(/\| 0\.25 \|[\s\S]*No query was run for R9/);
});

test('a follow-up uses the data that is loaded, and another conversation never sees it', async () => {
  const { service, ask } = await startService({ workspace: folderWith(NOTES) });
  const attach = async (name) => [(await service.calls.attach({ name, bytes: Buffer.from('a,b\n1,4\n') })).id];
  const [mine, theirs] = [await attach('mine.csv'), await attach('theirs.csv')];
  const spawn = vi.spyOn(service.host, 'spawn');
  await ask('What is in it?', { attachmentIds: mine });
  expect((await ask('And again?')).answer.text).toContain('mine: 1 row');
  expect(spawn).toHaveBeenCalledTimes(1);
  const other = await ask('What is in it?', { conversationId: crypto.randomUUID(), attachmentIds: theirs });
  expect(other.answer.data.results.map(({ files }) => files)).toEqual([['theirs.csv']]);
});

test('data that nobody is using gives its process up', async () => {
  const onExit = vi.fn();
  const spawn = (...how) => {
    const child = forkChild(...how);
    child.onExit(onExit);
    return child;
  };
  const loaded = new LoadedData({ spawn, paths: { program: DIST } }, 50);
  const loan = loaded.borrow([], [{ id: 'a', name: 't.csv', read: () => Buffer.from('a,b\n1,4\n') }]);
  await loan.dataSets.catalog();
  loan.end();
  await vi.waitFor(() => expect(onExit).toHaveBeenCalled(), 10_000);
});

test('the support desk has no problems, and its model gets only the enabled tools', async () => {
  expect(checkWorkspace(readWorkspace(SUPPORT_DESK))).toEqual([]);
  const { ask } = await startService({ script: ({ toolNames }) => toolNames.join(), workspace: SUPPORT_DESK });
  expect((await ask('See https://example.com')).answer.text).toBe('load_skill,lookup,create_todo');
});

test('a package enables a subset of its skills, and hears of a misspelt one', () => {
  const skill = (name) => ({ [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Does it.\n---\nDo it.\n` });
  const files = { ...skill('first'), ...skill('second'), 'context/package.yaml': 'skills: [first, secnod]\n' };
  const { skills, problems } = readWorkspace(folderWith(files));
  expect(skills.map(({ name }) => name)).toEqual(['first']);
  expect(problems[0].message).toContain('Did you mean "second"?');
});

test('an attached file is erased with its conversation', async () => {
  const { service, ask, home, conversationId } = await startService({ workspace: folderWith(NOTES) });
  const { id } = await service.calls.attach({ name: 't.csv', bytes: Buffer.from('a,b\n1,4\n') });
  expect((await ask('What is in it?', { attachmentIds: [id] })).answer.text).toContain('t: 1 row');
  await service.calls.deleteConversation({ conversationId });
  const database = openDatabase(home, () => {});
  onTestFinished(() => database.close());
  expect(new ConversationStore(database).attachments.read(id)).toHaveLength(8);
  database.exec("UPDATE conversations SET deleted_at = '2000-01-01'");
  expect(() => new ConversationStore(database).attachments.read(id)).toThrow('no longer stored');
  for (const name of ['conversations.db', 'conversations.db-wal'])
    expect(readFileSync(path.join(home, name)).includes('a,b\n1,4')).toBe(false);
});
