import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkWorkspace } from '../../main/workspace/check.ts';
import { findRepositories, initWorkspace } from '../../main/workspace/init.ts';
import type { Screen } from '../../main/workspace/model.ts';
import { readWorkspace } from '../../main/workspace/read.ts';
import { ROOT } from '../support/folders.ts';
import { type Files, folderWith, namesOf, skill } from './scratch.ts';

function init(files: Files, screens: Pick<Screen, 'name' | 'places'>[] = []) {
  const root = folderWith(files);
  const found = findRepositories(root);
  const { written } = initWorkspace(root, { starter: ROOT, screens });
  return { root, found, written, workspace: readWorkspace(root) };
}

test.each<[string, Files, string[]]>([
  ['repositories under repos/', { 'repos/a/x.swift': '', 'repos/b/x.py': '' }, ['a', 'b']],
  ['checkouts side by side', { 'a/.git/HEAD': '', 'b/.git/HEAD': '', 'photos/x.png': '' }, ['a', 'b']],
  ['downloads side by side', { 'my app/x.swift': '', '2024/x.sql': '', 'notes.txt': '' }, ['2024', 'my app']],
  ['a link to a checkout', { '../other/.git/HEAD': '', a: { link: '../other' } }, ['a']],
  ['one repository', { 'build.gradle': '', 'app/A.kt': '', 'core/B.kt': '' }, ['product']],
  ['nothing', {}, []],
])('a folder of %s becomes a workspace with no problems', (_, files, names) => {
  const { found, workspace } = init(files);
  expect(namesOf(found)).toEqual(names);
  expect(workspace.repositories).toEqual(found);
  expect(workspace.skills).toHaveLength(readWorkspace(ROOT).skills.length);
  expect(checkWorkspace(workspace)).toEqual([]);
});

test('agents are fitted to what each repository is', () => {
  const { workspace } = init({
    'repos/apple/App.xcodeproj/project.pbxproj': '',
    'repos/ShopAndroid/A.kt': '',
    'repos/lite/app/src/main/AndroidManifest.xml': '',
    'repos/logic/src/commonMain/A.kt': '',
    'repos/site/index.ts': '',
  });
  expect(Object.fromEntries(workspace.agents.map(({ name, repositories }) => [name, repositories]))).toEqual({
    'android-investigator': ['ShopAndroid', 'lite'],
    'ios-investigator': ['apple'],
    'shared-logic-investigator': ['logic'],
    'site-investigator': ['site'],
    'data-fetcher': [],
    'product-analyst': [],
  });
});

test('the drafted screens read back from the map', () => {
  const screen = {
    name: { en: 'Saved | Later', ja: '保存' },
    places: [{ label: 'iOS', paths: ['repos/a/My App/Saved.swift'] }],
  };
  expect(init({ 'repos/a/My App/Saved.swift': '' }, [screen]).workspace.screens).toMatchObject([screen]);
});

test("nothing of the sample's product is written", () => {
  const { root, written, workspace } = init({ 'repos/a/x.swift': '', 'repos/db/x.sql': '', 'repos/api/x.go': '' });
  const sample = /tsubame|つばめ|new build|新築|db-listings|db-developments|notification-service/i;
  expect(written.filter((path) => sample.test(readFileSync(join(root, path), 'utf8')))).toEqual([]);
  expect(workspace.glossary).toEqual([]);
});

test("the author's files stay as they are, and a second run writes nothing", () => {
  const { root, workspace } = init({
    'repos/a/x.kt': '',
    'context/steering/safety.md': 'Mine.',
    ...skill('comparing-screens'),
  });
  expect(readFileSync(join(root, 'context/steering/safety.md'), 'utf8')).toBe('Mine.');
  expect(workspace.problems).toEqual([]);
  expect(initWorkspace(root, { starter: ROOT, screens: [] }).written).toEqual([]);
});

test.each(['.kiro/steering/a.md', '.claude/rules/a.md', 'CLAUDE.md'])(
  'a workspace with %s gains only package.yaml',
  (path) => {
    const { written, workspace } = init({ [path]: 'Be brief.', 'src/a.py': '' });
    expect(written).toEqual(['context/package.yaml']);
    expect(namesOf(workspace.repositories)).toEqual(['product']);
  },
);

test('a package.yml is not hidden behind a new package.yaml', () => {
  expect(init({ 'context/package.yml': 'name: Shop' }).workspace.settings.name).toBe('Shop');
});

test('a file cannot become a workspace', () => {
  expect(() => findRepositories(join(folderWith({ 'a.zip': '' }), 'a.zip'))).toThrow(/a\.zip is a file/);
});
