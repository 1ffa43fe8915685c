import { describe, expect, test } from 'vitest';
import { INVESTIGATOR_TOOLS, type Workspace } from '../../main/workspace/model.ts';
import { described, type Files, markdown, namesOf, skill, workspaceWith } from './scratch.ts';

const REPOSITORIES = { 'repos/shop-ios/a.swift': '', 'repos/android/a.kt': '', 'repos/shop-shared/a.kt': '' };

function withAgent(name: string, more = '', body?: string, files: Files = {}): Workspace {
  return workspaceWith({
    ...REPOSITORIES,
    ...files,
    [`.claude/agents/${name}.md`]: markdown(`description: Finds out.\n${more}`, body),
  });
}

describe('an agent reads', () => {
  test.each([
    ['what it lists', 'ios', 'repos: [android]', 'See repos/shop-ios.', ['android']],
    ['what it lists as text', 'a', 'repos: repos/android/, shop-ios', undefined, ['android', 'shop-ios']],
    ['no code with an empty list', 'ios', 'repos: []', undefined, []],
    ['no code with no tool to read it', 'ios', 'tools: Bash, mcp__bigquery__query', undefined, []],
    ['the repository in its name', 'android-investigator', '', undefined, ['android']],
    ['the repository that a word of its name picks out', 'ios-investigator', '', 'Android differs.', ['shop-ios']],
    ['those that its text mentions too', 'ios', '', '共通処理はshop-sharedを読む。', ['shop-ios', 'shop-shared']],
    ['none that its text rules out', 'ios', '', 'repos/android は読まない。Ask android-investigator.', ['shop-ios']],
    ['the one that it speaks of', 'mobile', '', 'Reads the Android app.', ['android']],
    ['everything otherwise', 'reviewer', '', undefined, ['android', 'shop-ios', 'shop-shared']],
  ])('%s', (_, name, more, body, repositories) => {
    expect(withAgent(name, more, body).agents[0]?.repositories).toEqual(repositories);
  });
});

test('a repository that no agent reads gets an investigator', () => {
  const { agents } = withAgent('android-investigator', 'repos: [shop-ios]');
  expect(namesOf(agents)).toEqual(['android-investigator', 'android-code-investigator', 'shop-shared-investigator']);
  expect(agents[2]).toMatchObject({ repositories: ['shop-shared'], tools: INVESTIGATOR_TOOLS });
});

test.each([
  ['', INVESTIGATOR_TOOLS],
  ['tools: ["read", "write", "shell", "@figma"]', INVESTIGATOR_TOOLS],
  ['tools: *', INVESTIGATOR_TOOLS],
  ['tools: Read, Grep, Glob, Bash(git diff:*)', INVESTIGATOR_TOOLS],
  ['tools: Read Edit', ['read_file', 'outline']],
  ['tools:\n  - readFile\n  - grepSearch', ['search', 'grep', 'read_file', 'outline']],
  ['tools: grep, list_files', ['grep', 'list_files']],
  ['disallowedTools: Grep, Read(.env)', ['read_file', 'list_files', 'outline']],
])('%j gives read-only tools', (field, tools) => {
  expect(withAgent('a', field).agents[0]?.tools).toEqual(tools);
});

test.each([
  ['haiku', 'fast'],
  ['claude-sonnet-4', 'capable'],
  ['inherit', undefined],
  ['', undefined],
])('the model %j is the class %s', (written, model) => {
  expect(withAgent('a', `model: ${written}`).agents[0]?.model).toBe(model);
});

test('unknown tools, skills and repositories are reported on their lines', () => {
  const { agents, problems } = withAgent(
    'a',
    'tools: Read, Grap\nskills: tracing, gone\nrepos: androd',
    undefined,
    skill('tracing'),
  );
  expect(agents[0]).toMatchObject({ skills: ['tracing'], repositories: [] });
  expect(described(problems).sort()).toEqual([
    'warning .claude/agents/a.md:3 "Grap" is not a known tool. Did you mean "Grep"?',
    'warning .claude/agents/a.md:4 There is no skill "gone".',
    'warning .claude/agents/a.md:5 There is no repository "androd". Did you mean "android"?',
  ]);
});

describe("Kiro's agents", () => {
  const json = (fields: object): string => JSON.stringify({ description: 'Plans.', ...fields }, null, 2);

  test('are named by their path, and a README among them is not one', () => {
    const { agents } = workspaceWith({
      '.kiro/agents/team/planner.md': markdown('description: Plans.'),
      '.kiro/agents/README.md': 'Hi.',
    });
    expect(namesOf(agents)).toEqual(['team/planner']);
  });

  test.each([
    ['file://./prompts/plan.md', '.kiro/agents/prompts/plan.md'],
    ['file://agents/planner.md', '.kiro/agents/planner.md'],
    ['file://../../prompts/plan.txt', 'prompts/plan.txt'],
  ])('take the prompt %s from its file, which is packed', (prompt, path) => {
    const { agents, parts, problems } = workspaceWith({
      '.kiro/agents/planner.json': json({ prompt }),
      [path]: 'Plan well.',
    });
    expect(agents).toMatchObject([{ name: 'planner', description: 'Plans.', instructions: 'Plan well.' }]);
    expect(parts).toContainEqual(expect.objectContaining({ path }));
    expect(problems).toEqual([]);
  });

  test('written in both forms are one agent', () => {
    const { agents } = workspaceWith({
      '.kiro/agents/a.json': json({ prompt: 'Old.', model: 'haiku' }),
      '.kiro/agents/a.md': markdown('name: a', 'New.'),
    });
    expect(agents).toMatchObject([{ name: 'a', description: 'Plans.', instructions: 'New.', model: 'fast' }]);
  });

  test('get the skills and files among their resources', () => {
    const resources = ['skill://skills/tracing/SKILL.md', 'file://docs/*.md'];
    const { agents } = workspaceWith({ ...skill('tracing'), '.kiro/agents/a.json': json({ resources }) });
    expect(agents[0]).toMatchObject({ skills: ['tracing'], instructions: expect.stringContaining('docs/*.md') });
  });

  test('that cannot be read are named with the line and cause', () => {
    const { problems } = workspaceWith({
      '../private.md': 'x',
      '.kiro/agents/a.json': '{\n  "name": "a"\n  "prompt": "b"\n}',
      '.kiro/agents/b.json': json({ prompt: 'file://../../../private.md' }),
    });
    expect(described(problems)).toEqual([
      'error .kiro/agents/a.json:3 This is not valid JSON: comma expected.',
      'error .kiro/agents/b.json:3 The prompt "file://../../../private.md" is not in the workspace.',
    ]);
  });
});

test('a README is no agent in any language, but an agent may be named after one', () => {
  const names = ['README', 'README.ja', 'README_zh-CN', 'readme-generator'];
  const files = Object.fromEntries(
    names.map((name) => [`.claude/agents/${name}.md`, markdown('description: Writes.')]),
  );
  expect(namesOf(workspaceWith(files).agents)).toEqual(['readme-generator']);
});
