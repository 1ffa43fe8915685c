import type { Localized } from './language.ts';

/** An error that we foresaw, worded for the person who meets it. */
export class Failure extends Error {
  readonly text: Localized;

  constructor(text: Localized, options?: ErrorOptions) {
    super(text.en, options);
    this.text = text;
  }
}

const LOCKED: Localized = {
  en: 'That file is protected, or open in another program. Close it there and try again.',
  ja: 'そのファイルは保護されているか、ほかのプログラムで開かれています。閉じてから、もう一度お試しください。',
};

const SYSTEM_FAILURES: Record<string, Localized> = {
  ENOSPC: {
    en: 'The disk is full. Free some space and try again.',
    ja: 'ディスクがいっぱいです。空き容量を増やしてから、もう一度お試しください。',
  },
  EROFS: { en: 'That folder is read-only.', ja: 'そのフォルダは読み取り専用です。' },
  EACCES: {
    en: 'Jubako is not allowed to use that file or folder.',
    ja: 'そのファイルやフォルダを使う権限がありません。',
  },
  EBUSY: LOCKED,
  EPERM: LOCKED,
  EISDIR: {
    en: 'That is a folder, where a file is needed.',
    ja: 'ファイルを指定する場所に、フォルダが指定されています。',
  },
  ENOENT: { en: 'A file or folder is missing.', ja: 'ファイルまたはフォルダが見つかりません。' },
};

/** One plain sentence for anything that was thrown. */
export function explain(error: unknown): Localized {
  if (error instanceof Failure) return error.text;
  const {
    code = '',
    path,
    message = String(error),
  } = Object(error) as { code?: string; path?: string; message?: string };
  const known = SYSTEM_FAILURES[code];
  if (!known) return { en: `Something went wrong: ${message}`, ja: `問題が発生しました: ${message}` };
  return path ? { en: `${known.en} (${path})`, ja: `${known.ja}（${path}）` } : known;
}
