import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Failure } from '../../main/base/failure.ts';
import type { Workspace } from '../../main/workspace/model.ts';
import { isPersonalFile } from '../../main/workspace/personal-files.ts';
import { readWorkspace } from '../../main/workspace/read.ts';
import { described, type Files, folderWith, markdown, namesOf, pathsOf, skill, workspaceWith } from './scratch.ts';

const CODE = { 'src/main.py': 'print()' };
const REVIEW_SKILL = markdown('name: review\ndescription: Reviews.');

describe('repositories', () => {
  test.each<[string, Files, string[]]>([
    ['folders under repos/', { 'repos/a/x.kt': '', 'repos/b/y.md': '', 'repos/README.md': '' }, ['a', 'b']],
    ['a link under repos/', { '../other/x.kt': '', 'repos/a': { link: '../../other' } }, ['a']],
    ['a plain code folder', CODE, ['product']],
    ['a checkout of prose alone', { '.git/HEAD': '', 'tables.md': '' }, ['product']],
    ['code beside definitions', { ...CODE, 'CLAUDE.md': 'Be brief.' }, ['product']],
    ['checkouts side by side', { 'a/.git/HEAD': '', 'b/.git/HEAD': '', 'CLAUDE.md': 'Be brief.' }, ['a', 'b']],
    [
      'folders that package.yaml names',
      { 'apps/x/a.kt': '', 'context/package.yaml': 'repositories:\n  a: apps/x' },
      ['a'],
    ],
    ['definitions alone', { ...skill('a'), '.git/HEAD': '', 'README.md': '', 'scripts/clone.py': '' }, []],
    ['Kiro steering and docs alone', { '.kiro/steering/a.md': 'Be brief.', 'docs/conf.py': '' }, []],
    ['an empty repos/', { ...CODE, 'repos/.gitkeep': '', ...skill('a') }, []],
  ])('are found in %s', (_, files, names) => {
    const { repositories, problems } = workspaceWith(files);
    expect(namesOf(repositories)).toEqual(names);
    expect(problems).toEqual([]);
  });

  test('cannot be named outside the workspace', () => {
    const { repositories, problems } = workspaceWith({
      '../other/x.kt': '',
      'context/package.yaml': 'repositories:\n  a: ../other',
    });
    expect(repositories).toEqual([]);
    expect(described(problems)).toEqual([
      expect.stringMatching(/^error context\/package.yaml:1 .*outside the workspace/),
    ]);
  });

  test('that are a broken link are an error', () => {
    expect(described(workspaceWith({ 'repos/a': { link: '../gone' } }).problems)).toEqual([
      expect.stringMatching(/^error repos\/a .*nowhere/),
    ]);
  });

  test('keep their own definitions to themselves', () => {
    const { skills, steering, parts } = workspaceWith({
      'repos/a/.claude/skills/review/SKILL.md': REVIEW_SKILL,
      'repos/a/CLAUDE.md': 'Hi.',
    });
    expect([...skills, ...steering, ...parts]).toEqual([]);
  });
});

test('a missing folder, a file, and a folder of other things are not workspaces', () => {
  const root = folderWith({ 'holiday.jpg': '' });
  for (const path of [root, join(root, 'holiday.jpg'), join(root, 'gone')])
    expect(() => readWorkspace(path)).toThrow(Failure);
});

describe('parts', () => {
  test('leave out personal files, settings, litter and whatever else lies in the folder', () => {
    const unwanted =
      `CLAUDE.local.md .claude/settings.local.json .claude/settings.json .mcp.json .kiro/settings/mcp.json
      salaries.xlsx context/.DS_Store context/.env context/mcp.json context/docs/._a.md context/docs/CLAUDE.local.md .jubako/index.db
      skills/a/node_modules/x/index.js skills/a/.git/HEAD`.split(/\s+/);
    const { parts } = workspaceWith({
      ...Object.fromEntries(unwanted.map((path) => [path, 'x'])),
      ...skill('a'),
      'context/data/sales.csv': '',
      'context/docs/a.md': '',
      'context/docs/innocent.md': { link: '../../CLAUDE.local.md' },
    });
    expect(pathsOf(parts)).toEqual(['context/data/sales.csv', 'context/docs/a.md', 'skills/a/SKILL.md']);
  });

  test("do not take a code repository's own context/, skills/ or built docs", () => {
    const { parts } = workspaceWith({
      ...CODE,
      'AGENTS.md': 'Be brief.',
      '.gitignore': '_build/',
      'context/Auth.tsx': '',
      'skills/fire.lua': '',
      'docs/a.md': '',
      'docs/_build/a.html': '',
    });
    expect(pathsOf(parts)).toEqual(['AGENTS.md', 'docs/a.md']);
  });

  test("keep another tool's docs/ when context/docs/ is added beside it", () => {
    const { pages } = workspaceWith({ '.kiro/steering/a.md': 'Be brief.', 'docs/a.md': '', 'context/docs/b.md': '' });
    expect(pathsOf(pages)).toEqual(['context/docs/b.md', 'docs/a.md']);
  });

  test('take an import that starts with a slash from the root of the workspace', () => {
    const { parts } = workspaceWith({
      '.kiro/steering/a.md': '#[[file:/notes/a.md]] #[[file:/repos/a/x.kt]]',
      'notes/a.md': 'Notes.',
      'repos/a/x.kt': '',
    });
    expect(pathsOf(parts)).toEqual(['.kiro/steering/a.md', 'notes/a.md']);
  });

  test('follow a link inside the workspace, and count what it doubles once', () => {
    const { skills, steering, problems } = workspaceWith({
      '.agents/skills/review/SKILL.md': REVIEW_SKILL,
      '.agents/skills/review/up': { link: '..' },
      '.claude/skills': { link: '../.agents/skills' },
      'AGENTS.md': 'Be brief.',
      'CLAUDE.md': { link: 'AGENTS.md' },
    });
    expect([...pathsOf(skills), ...pathsOf(steering)]).toEqual(['.claude/skills/review/SKILL.md', 'CLAUDE.md']);
    expect(problems).toEqual([]);
  });

  test('leave out a link that leads outside, and say so', () => {
    const { parts, problems } = workspaceWith({
      '../private.md': 'x',
      'context/docs/a.md': { link: '../../../private.md' },
    });
    expect(parts).toEqual([]);
    expect(described(problems)).toEqual([expect.stringMatching(/^warning context\/docs\/a.md .*outside/)]);
  });

  test('have composed names', () => {
    expect(pathsOf(workspaceWith({ ['context/docs/ガイド.md'.normalize('NFD')]: '# A' }).pages)).toEqual([
      'context/docs/ガイド.md',
    ]);
  });
});

test('personal files are told from shared ones at any depth', () => {
  const personal = ['CLAUDE.local.md', 'repos/a/.claude/settings.local.json', 'repos/a/web/.env.local'];
  const shared = ['CLAUDE.md', 'repos/a/settings.json', 'repos/a/config.local.ts'];
  expect([...personal, ...shared].filter(isPersonalFile)).toEqual(personal);
});

describe('an installed package reads the same as its source', () => {
  function install({ parts, repositories }: Workspace): Workspace {
    const root = folderWith({ '.jubako/manifest.json': '{}' });
    mkdirSync(join(root, 'repos'));
    for (const { path, source } of parts) cpSync(source, join(root, path), { dereference: true });
    for (const { name, folder } of repositories) cpSync(folder, join(root, 'repos', name), { recursive: true });
    return readWorkspace(root);
  }
  const portable = (workspace: Workspace): object => ({
    ...workspace,
    parts: pathsOf(workspace.parts),
    repositories: namesOf(workspace.repositories),
  });
  const map = '| Screen | Web |\n|---|---|\n| Home | `src/*.py` |';

  test.each<[string, Files]>([
    ['a code repository', { ...CODE, 'CLAUDE.md': 'See @README.md', 'README.md': 'Hello.', 'docs/screens.md': map }],
    [
      'named folders',
      { 'web/src/main.py': '', 'context/package.yaml': 'repositories: [web]', 'context/docs/screens.md': map },
    ],
    [
      'linked skills',
      { '.agents/skills/review/SKILL.md': REVIEW_SKILL, '.claude/skills': { link: '../.agents/skills' } },
    ],
    [
      'a code repository with pages in two places',
      { ...CODE, 'context/package.yaml': 'name: Shop', 'context/docs/a.md': '# A', 'docs/screens.md': map },
    ],
    ['plain code', { ...CODE, 'docs/a.md': '# A' }],
  ])('for %s', (_, files) => {
    const source = workspaceWith(files);
    expect(source.problems).toEqual([]);
    expect(portable(install(source))).toEqual(portable(source));
  });
});

describe('package.yaml', () => {
  test('is optional', () => {
    expect(workspaceWith(CODE).settings).toEqual({
      name: 'product',
      description: '',
      staleAfterDays: 30,
      examples: [],
      allowSecrets: [],
    });
  });

  test('keeps a version as written, and takes keys in any style', () => {
    const { settings } = workspaceWith({
      'context/package.yaml': 'version: 1.10\nstale_after_days: "14"\nexamples: Why, and when?',
    });
    expect(settings).toMatchObject({ version: '1.10', staleAfterDays: 14, examples: ['Why, and when?'] });
  });

  test('may be package.yml, whose faults are given by line and by field', () => {
    const { problems } = workspaceWith({
      'context/package.yml':
        'name: Shop\nskills: [gone]\ngateway: {url: "https://a.example", signIn: {issuer: "http://b.example"}}',
    });
    expect(described(problems)).toEqual([
      'error context/package.yml:3 "gateway" cannot be used: check its "signIn.issuer" (must begin with https://).',
      'warning context/package.yml:2 There is no skill "gone".',
    ]);
  });

  test('reports a misspelt key and a wrong value, and keeps the rest', () => {
    const { settings, problems } = workspaceWith({
      'context/package.yaml': 'name: Shop\nverison: 2\nstaleAfterDays: soon',
    });
    expect(settings).toMatchObject({ name: 'Shop', staleAfterDays: 30 });
    expect(described(problems)).toEqual([
      'warning context/package.yaml:2 "verison" is not a setting. Did you mean "version"?',
      'warning context/package.yaml:3 "staleAfterDays" is ignored: it should be a whole number above zero.',
    ]);
  });
});
