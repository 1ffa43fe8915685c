import './Attachments.css';
import { Paperclip, Table2, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Attachment } from '../../main/service/contract.ts';
import { ATTACHABLE } from '../../main/service/rules.ts';
import { useWords } from '../language/words.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import type { Attaching } from './useAttaching.ts';
import { words } from './words.ts';

const ACCEPTED = Object.values(ATTACHABLE).flatMap(({ extensions }) => extensions);

interface Props {
  attachments: Attachment[] | undefined;
  /** Given while they are still in the composer. */
  attaching?: Attaching;
}

export function Attachments({ attachments = [], attaching }: Props): ReactNode {
  const t = useWords(words);
  if (attachments.length === 0 && !attaching?.isReading) return null;
  return (
    <ul className="attachments cluster" aria-label={t.attached}>
      {attachments.map((attachment) => (
        <li key={attachment.id}>
          {attachment.kind === 'data' ? <Table2 /> : <Thumbnail id={attachment.id} />}
          <span className="one-line">{attachment.name}</span>
          {attaching && (
            <IconButton icon={X} label={t.remove(attachment.name)} onClick={() => attaching.remove(attachment)} />
          )}
        </li>
      ))}
      {attaching?.isReading && <li className="quiet">{t.reading}</li>}
    </ul>
  );
}

export function AttachButton({ attaching }: { attaching: Attaching }): ReactNode {
  const t = useWords(words);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div className="attach-button">
      <IconButton icon={Paperclip} label={t.attach} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={ACCEPTED.join()}
        onChange={({ target }) => {
          void attaching.add(target.files ?? []);
          target.value = '';
        }}
      />
    </div>
  );
}
