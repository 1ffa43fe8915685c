import { type ComponentProps, type FormEvent, type ReactNode, useState } from 'react';
import type { Localized, Outcome } from '../../main/service/contract.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { LabelledField } from '../ui/LabelledField.tsx';
import { Note } from '../ui/Note.tsx';
import { words } from './words.ts';

interface Props {
  submit: string;
  /** Gets each field's text by its name. The form closes if this succeeds, and keeps what was typed if not. */
  onSubmit(field: (name: string) => string): Promise<Outcome<unknown>>;
  onClose(): void;
  children: ReactNode;
}

const focusFirstField = (form: HTMLFormElement | null): void => form?.querySelector('input')?.focus();

export function Form({ submit, onSubmit, onClose, children }: Props): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const [failure, setFailure] = useState<Localized>();
  const [isBusy, setBusy] = useState(false);

  async function send(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    setBusy(true);
    const outcome = await onSubmit((name) => String(data.get(name) ?? '').trim());
    setBusy(false);
    if (outcome.ok) onClose();
    else setFailure(outcome.failure);
  }

  return (
    <form ref={focusFirstField} className="saved-form stack" onSubmit={send}>
      {children}
      {failure && !isBusy && (
        <Note tone="caution" role="alert">
          {failure[language]}
        </Note>
      )}
      <div className="cluster">
        <button type="submit" className="button primary" disabled={isBusy}>
          {submit}
        </button>
        <button type="button" className="button" onClick={onClose}>
          {t.cancel}
        </button>
      </div>
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <LabelledField label={label}>
      <input autoComplete="off" required pattern=".*\S.*" {...input} />
    </LabelledField>
  );
}
