import { Failure } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { PICTURE_LIMITS, toPicture } from '../../base/pictures.ts';
import { inspectDataFile } from '../../connectors/data/inspect.ts';
import type { AttachmentStore } from '../../store/attachments.ts';
import type { HandlersOf } from '../call.ts';
import type { attachmentCalls } from './calls.ts';
import { judgeAttachment } from './limits.ts';

/** The window makes pictures fit before it hands them over. The command line cannot. */
function unfitPicture(name: string): Failure {
  const [megabytes, { pixels }] = [PICTURE_LIMITS.bytes / 1e6, PICTURE_LIMITS];
  return new Failure({
    en: `${name} must be a PNG, JPEG, GIF or WebP picture of up to ${megabytes} MB and ${pixels} pixels a side.`,
    ja: `${name} は、${megabytes} MB 以下、各辺 ${pixels} ピクセル以下の PNG、JPEG、GIF、WebP 画像にしてください。`,
  });
}

export function attachmentHandlers(store: () => AttachmentStore, host: Host): HandlersOf<typeof attachmentCalls> {
  return {
    async attach({ name, bytes }) {
      const verdict = judgeAttachment(name, bytes.length);
      if ('refusal' in verdict) throw new Failure(verdict.refusal);
      if (verdict.kind === 'picture' && !toPicture(bytes)) throw unfitPicture(name);
      if (verdict.kind === 'data') {
        // The reader hears of an unreadable file now, not after writing the question.
        const { tables, problems } = await inspectDataFile(host, { name, bytes });
        if (tables.length === 0 && problems[0]) throw new Failure(problems[0]);
      }
      return store().add({ name: name.normalize('NFC'), kind: verdict.kind }, bytes);
    },
    readPicture({ id }) {
      const picture = toPicture(store().read(id));
      if (!picture) throw unfitPicture(id);
      return `data:${picture.mediaType};base64,${picture.base64}`;
    },
    discardAttachment: ({ id }) => store().discard(id),
  };
}
