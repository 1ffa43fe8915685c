import { Failure } from '../base/failure.ts';
import { INDEX_PATH } from './layout.ts';
import { inMegabytes, LIMITS } from './limits.ts';

// The sentences with which a package is turned away.

export function damaged(cause?: unknown): Failure {
  return new Failure(
    {
      en: 'This file is damaged or is not a zip, so it was not opened; ask for a new copy.',
      ja: 'このファイルは壊れているか zip ではないため、開けませんでした。もう一度入手してください。',
    },
    { cause },
  );
}

export function escapes(path: string): Failure {
  const name = JSON.stringify(path);
  return new Failure({
    en: `This zip is unsafe, because ${name} points outside the package, so nothing was installed.`,
    ja: `${name} がパッケージの外を指しており安全でないため、インストールしませんでした。`,
  });
}

export function unreadable(): Failure {
  return new Failure({
    en: 'This zip has a password or an unusual compression, so nothing was installed; ask for an ordinary zip.',
    ja: 'この zip はパスワード付きか特殊な形式のため、インストールしませんでした。通常の zip を入手してください。',
  });
}

export function fromNewerApp(): Failure {
  return new Failure({
    en: 'This package was made by a newer Jubako; update the app to open it.',
    ja: 'このパッケージは新しい Jubako で作られています。アプリを更新してから開いてください。',
  });
}

export function notFetchedHere(repository: string): Failure {
  return new Failure({
    en: `This workspace takes “${repository}” from a git server, which the app never contacts; ask an engineer for a package made with jubako pack.`,
    ja: `このワークスペースは「${repository}」を git サーバーから取得しますが、アプリは git サーバーに接続しません。jubako pack で作成したパッケージをエンジニアに依頼してください。`,
  });
}

function overLimit(en: string, ja: string): Failure {
  return new Failure({ en: `The package is past a limit: ${en}.`, ja: `パッケージが上限を超えています: ${ja}。` });
}

export function tooManyFiles(): Failure {
  return overLimit(`it has more than ${LIMITS.files} files`, `ファイルが ${LIMITS.files} 個を超えています`);
}

/** Throws if the files are past a limit. `zipBytes` is the size of the zip that they would come out of. */
export function refuseOversized(files: { path: string; size: number }[], zipBytes = Infinity): void {
  if (files.length > LIMITS.files) throw tooManyFiles();
  let total = 0;
  for (const { path, size } of files) {
    total += size;
    const limit = path === INDEX_PATH ? LIMITS.indexBytes : LIMITS.fileBytes;
    const megabytes = inMegabytes(limit);
    if (size > limit) throw overLimit(`${path} is over ${megabytes} MB`, `${path} が ${megabytes} MB を超えています`);
  }
  if (total > LIMITS.totalBytes) {
    const megabytes = inMegabytes(LIMITS.totalBytes);
    throw overLimit(`its files come to over ${megabytes} MB`, `合計が ${megabytes} MB を超えています`);
  }
  const { compressionRatio: ratio, ratioCountsFromBytes } = LIMITS;
  if (total > ratioCountsFromBytes && total > zipBytes * ratio) {
    throw overLimit(
      `it would grow over ${ratio} times when unpacked`,
      `展開すると ${ratio} 倍を超える大きさになります`,
    );
  }
}

export function tooDeep(): Failure {
  const { folderDepth } = LIMITS;
  return overLimit(`its folders are over ${folderDepth} deep`, `フォルダの階層が ${folderDepth} を超えています`);
}
