import './LabelledField.css';
import { cloneElement, type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  label: string;
  /** An input, a select or a textarea. */
  children: ReactElement<{ id: string; className: string }>;
}

export function LabelledField({ label, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className="labelled-field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, className: 'field' })}
    </div>
  );
}
