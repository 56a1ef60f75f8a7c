import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  label: string;
  hint?: string | undefined;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Switch({ label, hint, checked, onChange }: Props): JSX.Element {
  const id = useId();
  // The switch moves at once, ahead of the saved value. It moves back unless `onChange` gives true.
  const [flipped, setFlipped] = useState<boolean>();
  useLayoutEffect(() => setFlipped(undefined), [checked]);

  async function flip(to: boolean): Promise<void> {
    setFlipped(to);
    if ((await onChange(to)) !== true) setFlipped(undefined);
  }

  return (
    <div class="switch">
      <div>
        <label for={id}>{label}</label>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-checked={flipped ?? checked}
        checked={flipped ?? checked}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => flip(currentTarget.checked)}
      />
    </div>
  );
}
