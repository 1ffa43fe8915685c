import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIST } from '../support/folders.ts';
import { commandLine, folderWith } from '../support/harness.ts';
import { filesInZip, fileWith, zipOf } from '../support/zips.ts';

const SAMPLE = path.join(DIST, 'package.zip');
const SKILL = '---\nname: triage\ndescription: Finds faults.\n---\nBody\n';
const CENTRAL_HEADER = Buffer.from('PK\x01\x02', 'latin1');

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

const sampleWith = (files) => zipOf({ ...filesInZip(SAMPLE), ...files });
const declaringSize = (size) =>
  changed(zipOf({ 'repos/app/a.txt': 'a'.repeat(5000) }), (zip) =>
    zip.writeUInt32LE(size, zip.indexOf(CENTRAL_HEADER) + 24),
  );

describe('a bad zip gets one plain sentence, and the previous package goes on working', () => {
  test.each([
    ['not a zip', () => Buffer.from('<html>Sign in</html>'), /damaged or is not a zip/],
    ['empty', () => Buffer.alloc(0), /damaged or is not a zip/],
    ['cut short', () => readFileSync(SAMPLE).subarray(0, 100_000), /damaged/],
    ['one byte changed', () => changed(readFileSync(SAMPLE), (zip) => zip.fill(zip[120] ^ 1, 120, 121)), /damaged/],
    ['a broken manifest', () => sampleWith({ '.jubako/manifest.json': '{"format": 1' }), /damaged/],
    ['a broken index', () => sampleWith({ '.jubako/index.db': 'not a database, just words' }), /damaged/],
    ['a newer format', () => sampleWith({ '.jubako/manifest.json': '{"format": 2}' }), /newer Jubako; update the app/],
    ['a path that climbs out', () => sampleWith({ 'repos/../../../escaped.txt': 'x' }), /points outside/],
    ['a path that climbs out with backslashes', () => sampleWith({ '..\\..\\escaped.txt': 'x' }), /points outside/],
    ['an absolute path', () => sampleWith({ 'C:/escaped.txt': 'x' }), /points outside/],
    ['a file that is larger than it says', () => declaringSize(10), /damaged/],
    ['a file past the limit', () => declaringSize(2 ** 31), /past a limit: repos\/app\/a.txt is over 100 MB/],
    ['folders past the limit', () => zipOf({ [`${'a/'.repeat(70)}b`]: 'x' }), /over 64 deep/],
    ['a zip of something else', () => zipOf({ 'holiday.jpg': 'x' }), /workspace/],
  ])('%s', async (_, bytes, sentence) => {
    const cli = commandLine();
    const before = await cli.json('install', SAMPLE);
    const { status, stderr, stdout } = await cli.run(['install', fileWith(bytes())]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr.split('\n').filter((line) => line && !/%$/.test(line))).toEqual([expect.stringMatching(sentence)]);
    expect(readdirSync(path.join(cli.home, 'packages')).sort()).toEqual(['.current', path.basename(before.folder)]);
    expect((await cli.json('search', 'keychain')).hits[0].path).toContain('Keychain');
  });
});

test('a kill half-way leaves the previous package, and the next install clears what was left', async () => {
  const cli = commandLine();
  await cli.json('install', SAMPLE);
  const many = Object.fromEntries(Array.from({ length: 6000 }, (_, at) => [`repos/ios/many/${at}.txt`, 'x']));
  const manifest = { ...JSON.parse(filesInZip(SAMPLE)['.jubako/manifest.json']), version: '2.0.0' };
  const large = fileWith(sampleWith({ ...many, '.jubako/manifest.json': JSON.stringify(manifest) }));
  const scratchFolders = () => readdirSync(path.join(cli.home, 'packages')).filter((name) => name.includes('scratch'));

  const child = cli.start(['install', large]);
  child.stderr.on('data', (chunk) => String(chunk).includes('25%') && child.kill('SIGKILL'));
  await once(child, 'close');
  expect(scratchFolders()).toHaveLength(1);
  expect((await cli.json('status')).version).toBe('1.0.0');

  expect((await cli.json('install', large)).version).toBe('2.0.0');
  expect(scratchFolders()).toEqual([]);
});

describe('a workspace zipped by hand', () => {
  test('may be wrapped in a folder, with macOS litter, decomposed names and links', async () => {
    const zip = zipOf({
      'Our team/.kiro/skills/triage/SKILL.md': SKILL,
      [`Our team/repos/app/${'ガイド'.normalize('NFD')}.md`]: 'guide',
      'Our team/AGENTS.md': 'Rules',
      'Our team/repos/app/CLAUDE.md': { link: '../../AGENTS.md' },
      'Our team/repos/reach': { link: folderWith({ 'private.py': '1' }) },
      'Our team/repos/app/up': { link: '../../../..' },
      '__MACOSX/Our team/._repos': 'x',
    });
    const cli = commandLine();
    const { name, folder } = await cli.json('install', fileWith(zip));
    expect(name).toBe('Our team');
    expect(readdirSync(path.join(folder, 'repos'), { recursive: true }).sort()).toEqual([
      'app',
      path.join('app', 'CLAUDE.md'),
      path.join('app', 'ガイド.md'),
    ]);
    expect((await cli.json('status')).contents.skills).toBe(1);
  });

  test('may have Shift_JIS names, whose second bytes look like backslashes', async () => {
    const shiftJisName = Buffer.from('955c8ea6835c83748367', 'hex');
    const placeholder = 'x'.repeat(shiftJisName.length);
    const text = zipOf({ [`repos/app/${placeholder}.md`]: 'guide' }).toString('latin1');
    const { folder } = await commandLine().json(
      'install',
      fileWith(Buffer.from(text.replaceAll(placeholder, shiftJisName.toString('latin1')), 'latin1')),
    );
    expect(existsSync(path.join(folder, 'repos/app/表示ソフト.md'))).toBe(true);
  });

  test('may be padded at the end, as bsdtar writes it', async () => {
    const padded = Buffer.concat([zipOf({ 'repos/app/guide.md': 'guide' }), Buffer.alloc(10_000)]);
    const { folder } = await commandLine().json('install', fileWith(padded));
    expect(readFileSync(path.join(folder, 'repos/app/guide.md'), 'utf8')).toBe('guide');
  });

  test('keeps a lone .kiro folder, and takes its name from the zip', async () => {
    const cli = commandLine();
    await cli.json('install', fileWith(zipOf({ '.kiro/skills/triage/SKILL.md': SKILL }), 'desk.zip'));
    expect(await cli.json('status')).toMatchObject({ name: 'desk', repositories: [], contents: { skills: 1 } });
  });
});
