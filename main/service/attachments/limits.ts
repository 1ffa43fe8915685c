import type { Localized } from '../../base/language.ts';
import type { Attachment } from '../../store/records.ts';

export const MAX_ATTACHMENTS = 10;

export const ATTACHABLE: Record<Attachment['kind'], { extensions: string[]; megabytes: number }> = {
  data: { extensions: ['.csv', '.tsv', '.xlsx', '.sqlite', '.sqlite3', '.db'], megabytes: 50 },
  picture: { extensions: ['.png', '.jpg', '.jpeg', '.gif', '.webp'], megabytes: 20 },
};

/** What a file would be attached as, or why it cannot be. Known before any of it is read. */
export function judgeAttachment(name: string, size: number): { kind: Attachment['kind'] } | { refusal: Localized } {
  const kind = (['data', 'picture'] as const).find((each) =>
    ATTACHABLE[each].extensions.some((extension) => name.toLowerCase().endsWith(extension)),
  );
  if (!kind) {
    const en = `${name} cannot be attached. Attach a CSV, Excel (.xlsx) or SQLite file, or a picture.`;
    return { refusal: { en, ja: `${name} は添付できません。CSV、Excel（.xlsx）、SQLite、画像を添付できます。` } };
  }
  const { megabytes } = ATTACHABLE[kind];
  if (size > megabytes * 2 ** 20) {
    const en = `${name} is too large. Such a file can be up to ${megabytes} MB.`;
    return { refusal: { en, ja: `${name} は大きすぎます。添付できるのは ${megabytes} MB までです。` } };
  }
  return size === 0 ? { refusal: { en: `${name} is empty.`, ja: `${name} は空のファイルです。` } } : { kind };
}
