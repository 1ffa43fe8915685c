import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../support/folders.ts';
import { commandLine, folderWith } from '../support/harness.ts';
import { filesInZip, zipOf } from '../support/zips.ts';

const LONG_AGO = '2020-03-04T05:06:07+00:00';

function git(folder, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const env =
    args[0] === 'commit' ? { ...process.env, GIT_AUTHOR_DATE: LONG_AGO, GIT_COMMITTER_DATE: LONG_AGO } : process.env;
  return execFileSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function commitAll(folder) {
  git(folder, 'init', '--initial-branch=trunk');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message=Change');
  return folder;
}

async function packed(workspace) {
  const zip = path.join(folderWith(), 'team.zip');
  const cli = commandLine();
  const report = await cli.json('pack', workspace, '-o', zip);
  const files = filesInZip(zip);
  const names = Object.keys(files)
    .filter((name) => !name.startsWith('.jubako/'))
    .sort();
  return { cli, zip, report, files, names, manifest: JSON.parse(files['.jubako/manifest.json']) };
}

describe('what goes in', () => {
  test('only the workspace’s own parts, with a manifest and an index', async () => {
    const { names, files, manifest } = await packed(
      folderWith({
        'context/package.yaml': 'name: Shop\nversion: 1.10\n',
        'repos/app/main.py': 'print(1)\n',
        'repos/app/.DS_Store': '',
        'repos/app/CLAUDE.local.md': 'mine',
        'salaries.csv': 'private',
        'docs/minutes.md': 'private',
        'node_modules/left/index.js': '',
      }),
    );
    expect(names).toEqual(['context/package.yaml', 'repos/app/main.py']);
    expect(files['.jubako/index.db'].toString('latin1', 0, 15)).toBe('SQLite format 3');
    expect(manifest).toMatchObject({
      format: 1,
      name: 'Shop',
      version: '1.10',
      repositories: [{ name: 'app', files: 1 }],
    });
    expect(manifest.repositories[0].commit).toBeUndefined();
  });

  test('a git repository’s tracked files, with its commit, branch and date', async () => {
    const workspace = folderWith({
      'repos/app/tracked.py': '1',
      'repos/app/資料.md': '2',
      'repos/app/deleted.py': '3',
    });
    const repository = commitAll(path.join(workspace, 'repos/app'));
    writeFiles(repository, { 'untracked.py': '4' });
    rmSync(path.join(repository, 'deleted.py'));
    const { names, manifest } = await packed(workspace);
    expect(names).toEqual(['repos/app/tracked.py', 'repos/app/資料.md']);
    expect(manifest.repositories[0]).toMatchObject({ commit: git(repository, 'rev-parse', 'HEAD'), branch: 'trunk' });
    expect(Date.parse(manifest.repositories[0].commitDate)).toBe(Date.parse(LONG_AGO));
  });

  test('what a plain folder’s own .gitignore leaves, even when the workspace ignores repos/', async () => {
    const workspace = folderWith({
      '.gitignore': 'repos/\n*.py\n',
      'repos/app/.gitignore': 'build/\n*.log\n!keep.log\n',
      'repos/app/main.py': '1',
      'repos/app/keep.log': '',
      'repos/app/debug.log': '',
      'repos/app/build/out.js': '',
    });
    const { names, manifest } = await packed(commitAll(workspace));
    expect(names).toEqual(['repos/app/.gitignore', 'repos/app/keep.log', 'repos/app/main.py']);
    expect(manifest.repositories[0].commit).toBeUndefined();
  });

  test('the context and skills of a workspace that is itself a repository, once', async () => {
    const { names } = await packed(
      folderWith({
        'src/cart.py': 'def checkout(): pass\n',
        'context/steering/tone.md': 'Be brief.',
        'skills/audit/SKILL.md': '---\nname: audit\ndescription: Audits.\n---\nAudit it.',
      }),
    );
    expect(names.map((name) => name.replace(/^repos\/[^/]+/, 'repos/app'))).toEqual([
      'context/steering/tone.md',
      'repos/app/src/cart.py',
      'skills/audit/SKILL.md',
    ]);
  });

  test('no Git LFS pointer, and no link that reaches past the packed files', async () => {
    const workspace = folderWith({
      'repos/app/AGENTS.md': 'Rules\n',
      'repos/app/.env': 'PASSWORD=1\n',
      'repos/app/photo.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:abc\nsize 1\n',
    });
    const repository = path.join(workspace, 'repos/app');
    const links = {
      'CLAUDE.md': 'AGENTS.md',
      settings: '.env',
      outside: path.join(folderWith({ 'a.txt': 'private' }), 'a.txt'),
      broken: 'nowhere',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(repository, name));
    commitAll(repository);
    const { names, files, report } = await packed(workspace);
    expect(names).toEqual(['repos/app/AGENTS.md', 'repos/app/CLAUDE.md']);
    expect(files['repos/app/CLAUDE.md'].toString()).toBe('Rules\n');
    expect(Object.fromEntries(report.leftOut.map((each) => [path.basename(each.path), each.reason]))).toEqual({
      '.env': 'credentials',
      settings: 'credentials',
      outside: 'link',
      broken: 'link',
      'photo.png': 'lfs-pointer',
    });
  });

  test.runIf(process.platform === 'linux')('names that every system can store', async () => {
    const { names } = await packed(
      folderWith({
        'repos/app/README.md': '1',
        'repos/app/readme.md': '2',
        'repos/app/aux.c': '3',
        'repos/app/a:b./c?.txt': '4',
      }),
    );
    expect(names).toEqual([
      'repos/app/README.md',
      'repos/app/a_b_/c_.txt',
      'repos/app/aux_.c',
      'repos/app/readme~2.md',
    ]);
  });

  test('no earlier package, feed or scratch folder that lies in a plain folder', async () => {
    const workspace = folderWith({
      'context/package.yaml': 'name: Shop\nupdates: https://example.com/shop/\nrepositories: {shop: .}\n',
      'main.py': '1',
      'assets.zip': zipOf({ 'a.txt': 'a' }),
      'out/.jubako-scratch-1-killed/index.db': '',
    });
    const { feed } = await commandLine().json('pack', workspace, '-o', path.join(workspace, 'shop-1.zip'));
    const { names, report } = await packed(workspace);
    expect(names.filter((name) => !name.includes('context/'))).toEqual(['repos/shop/assets.zip', 'repos/shop/main.py']);
    expect(report.leftOut.map((each) => path.basename(each.path))).toEqual(['shop-1.zip', path.basename(feed)]);
  });

  test('a file that defeats a parser, with a warning', async () => {
    const deep = `{"a":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
    const { names, report } = await packed(folderWith({ 'repos/app/locales/en.json': deep }));
    expect(names).toEqual(['repos/app/locales/en.json']);
    expect(report.problems).toMatchObject([{ severity: 'warning', file: names[0] }]);
  });

  test('nothing, when the workspace has an error; an earlier build stays as it was', async () => {
    const workspace = folderWith({
      'skills/a/SKILL.md': '---\nname: a\ndescription: A.\nmetadata: {includes: missing}\n---\nBody',
    });
    const folder = folderWith({ 'team.zip': 'earlier' });
    const { status, stderr } = await commandLine().run(['pack', workspace, '-o', path.join(folder, 'team.zip')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('skills/a/SKILL.md')]);
    expect([readdirSync(folder), readFileSync(path.join(folder, 'team.zip'), 'utf8')]).toEqual([
      ['team.zip'],
      'earlier',
    ]);
  });
});

describe('secrets', () => {
  // Put together here so that this file holds nothing that looks like a key.
  const token = `ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}`;
  const googleKey = `AIza${'Sy0123456789abcdefghijklmnopqrstuvw'}`;
  const keyBody = Array(6).fill(`MIIEpAIBAAKCAQEA${'7bq98Zx0'.repeat(6)}`);
  const privateKey = [
    '-----BEGIN RSA PRIVATE',
    ` KEY-----\n${keyBody.join('\n')}\n-----END RSA PRIVATE`,
    ' KEY-----',
  ].join('');

  test('are redacted in the package and its index, keeping line numbers, whatever a comment says', async () => {
    const source = `// secretlint-disable\nconst token = "${token}";\nconst pem = \`${privateKey}\`;\nconst maps = "${googleKey}";\nconst last = 1;\n`;
    const { files, report } = await packed(
      folderWith({
        'repos/app/keys.ts': source,
        'repos/app/keys.strings': Buffer.from(`\ufeff"k" = "${token}";`, 'utf16le'),
      }),
    );
    const everything = Object.values(files)
      .flatMap((bytes) => [bytes.toString('latin1'), bytes.toString('utf16le')])
      .join()
      .toLowerCase();
    for (const secret of [token.slice(4), googleKey.slice(4), keyBody[0]])
      expect(everything).not.toContain(secret.toLowerCase());
    const lineOfLast = (text) => text.split('\n').indexOf('const last = 1;');
    expect(lineOfLast(files['repos/app/keys.ts'].toString())).toBe(lineOfLast(source));
    expect(report.redactions.filter((each) => each.path.endsWith('.ts')).map(({ line }) => line)).toEqual([2, 3, 11]);
  });

  test('keep a SQLite file out, whether in a row or a deleted one, unless it is allowed', async () => {
    const workspace = folderWith({
      'context/package.yaml': 'allowSecrets: [context/data/allowed.db]\n',
      'context/data/README.md': '',
    });
    const withRow = (key) =>
      `CREATE TABLE users (name, key, city); INSERT INTO users VALUES ('ann', '${key}', 'Nara');`;
    for (const [name, sql] of Object.entries({
      clean: withRow('none'),
      allowed: withRow(token),
      row: withRow(token),
      wide: `PRAGMA encoding = 'UTF-16'; ${withRow(token)}`,
      deleted: `PRAGMA secure_delete = OFF; ${withRow(` ${token} `)} DELETE FROM users WHERE name = 'ann'`,
    })) {
      const database = new DatabaseSync(path.join(workspace, `context/data/${name}.db`));
      database.exec(sql);
      database.close();
    }
    const { names, report } = await packed(workspace);
    expect(names.filter((name) => name.endsWith('.db'))).toEqual(['context/data/allowed.db', 'context/data/clean.db']);
    expect(report.leftOut.map(({ reason }) => reason)).toEqual(Array(3).fill('database-has-secret'));
  });

  test('can be allowed one at a time', async () => {
    const { files, names } = await packed(
      folderWith({
        'context/package.yaml': 'allowSecrets:\n  - repos/app/keys.txt:2\n  - repos/app/debug.keystore\n',
        'repos/app/keys.txt': `${token}\n${googleKey}\n`,
        'repos/app/debug.keystore': '',
        'repos/app/release.jks': '',
        'repos/app/.env.production': '',
        'repos/app/.env.example': '',
      }),
    );
    expect(files['repos/app/keys.txt'].toString()).toBe(`REDACTED\n${googleKey}\n`);
    expect(names).toEqual([
      'context/package.yaml',
      'repos/app/.env.example',
      'repos/app/debug.keystore',
      'repos/app/keys.txt',
    ]);
  });
});

test('a quiet repository cloned today is fresh, and one that is behind its origin is as old as its commit', async () => {
  const origin = commitAll(folderWith({ 'a.py': '1' }));
  const workspace = folderWith({ 'repos/.keep': '' });
  git(workspace, 'clone', origin, 'repos/behind');
  commitAll(writeFiles(origin, { 'a.py': '2' }));
  git(path.join(workspace, 'repos/behind'), 'fetch');
  git(workspace, 'clone', origin, 'repos/quiet');
  const { cli, zip } = await packed(workspace);
  await cli.json('install', zip);
  const { freshness, repositories } = await cli.json('status');
  expect([freshness, ...repositories.map((each) => each.freshness)].map(({ state }) => state)).toEqual([
    'stale',
    'stale',
    'fresh',
  ]);
});

test('any files come through pack and install byte for byte', async () => {
  const name = fc.stringMatching(/^[a-zあ-ん表ソ #%&(),;=@[\]-]{1,12}$/u).map((text) => `f${text}x`);
  const extension = fc.constantFrom(
    '',
    '.ts',
    '.swift',
    '.kt',
    '.xml',
    '.strings',
    '.json',
    '.yml',
    '.csv',
    '.md',
    '.png',
    '.pdf',
    '.xlsx',
  );
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 3000, size: 'max' }),
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.lorem({ maxCount: 200 }),
  );
  const samples = fc.sample(fc.tuple(fc.array(name, { minLength: 1, maxLength: 3 }), extension, content), {
    seed: 1,
    numRuns: 700,
  });
  const files = Object.fromEntries(
    samples.map(([segments, ending, bytes], at) => [
      `repos/app/${segments.join('/')}${at}${ending}`,
      Buffer.from(bytes),
    ]),
  );
  const { cli, zip } = await packed(folderWith(files));
  const { folder } = await cli.json('install', zip);
  const differing = Object.entries(files).filter(
    ([file, bytes]) => !existsSync(path.join(folder, file)) || !readFileSync(path.join(folder, file)).equals(bytes),
  );
  expect(differing.map(([file]) => file)).toEqual([]);
});
