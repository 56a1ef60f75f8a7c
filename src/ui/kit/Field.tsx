import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Labelled {
  label: string;
  hint?: string | undefined;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

interface ControlProps {
  id: string;
  'aria-label': string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface Props extends Labelled {
  error?: string | undefined;
  children(control: ControlProps): ComponentChildren;
}

/** A label, a control, and beside it a hint or what is wrong. */
export function Field({ label, hint, hideLabel, error, children }: Props): JSX.Element {
  const id = useId();
  const note = `${id}-note`;
  return (
    <div class="field">
      {!hideLabel && <label for={id}>{label}</label>}
      {children({
        id,
        'aria-label': hideLabel ? label : undefined,
        'aria-invalid': Boolean(error),
        'aria-describedby': error || hint ? note : undefined,
      })}
      {error ? <Problem id={note}>{error}</Problem> : hint && <small id={note}>{hint}</small>}
    </div>
  );
}

export function Problem({ id, children }: { id?: string; children: string | undefined }): JSX.Element | null {
  return children ? (
    <p id={id} class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
