import { useEffect, useEffectEvent, useState } from 'react';
import type { Attachment } from '../../main/service/contract.ts';
import { judgeAttachment, MAX_ATTACHMENTS } from '../../main/service/rules.ts';
import { perform } from '../state/bridge.ts';
import { draftOf, setDraft } from '../state/drafts.ts';
import { showToast } from '../state/toast.ts';
import { fitPicture, unreadablePicture } from './fitPicture.ts';

export interface Attaching {
  isReading: boolean;
  add(files: Iterable<File>): Promise<void>;
  remove(attachment: Attachment): void;
}

const TOO_MANY = {
  en: `A question can have up to ${MAX_ATTACHMENTS} files.`,
  ja: `1つの質問に添付できるファイルは ${MAX_ATTACHMENTS} 個までです。`,
};

/** Adds files to a conversation's draft, including those dropped or pasted in the window. A dropped package never gets here. */
export function useAttaching(conversationId: string | undefined): Attaching {
  const [reading, setReading] = useState(0);
  const attached = (): Attachment[] => draftOf(conversationId).attachments ?? [];
  const keep = (attachments: Attachment[]): void =>
    setDraft(conversationId, { ...draftOf(conversationId), attachments });

  async function addOne(file: File): Promise<void> {
    const verdict = attached().length < MAX_ATTACHMENTS ? judgeAttachment(file.name, file.size) : { refusal: TOO_MANY };
    if ('refusal' in verdict) return showToast({ message: verdict.refusal });
    const content = verdict.kind === 'picture' ? await fitPicture(file).catch(() => undefined) : file;
    if (!content) return showToast({ message: unreadablePicture(file.name) });
    const outcome = await perform('attach', { name: file.name, bytes: new Uint8Array(await content.arrayBuffer()) });
    if (outcome.ok) keep([...attached(), outcome.value]);
  }

  async function add(files: Iterable<File>): Promise<void> {
    setReading((count) => count + 1);
    try {
      for (const file of [...files]) await addOne(file);
    } finally {
      setReading((count) => count - 1);
    }
  }

  const receive = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const files = [...(transfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void add(files);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Cells copied from Excel come as text and as a picture of themselves. The text is what was meant.
    const paste = (event: ClipboardEvent): void => {
      if (!event.clipboardData?.getData('text/plain') || !event.clipboardData.types.includes('text/html'))
        receive(event, event.clipboardData);
    };
    window.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    window.addEventListener('paste', paste, { signal });
    return () => listening.abort();
  }, []);

  function remove({ id }: Attachment): void {
    keep(attached().filter((each) => each.id !== id));
    void perform('discardAttachment', { id });
  }

  return { isReading: reading > 0, add, remove };
}
