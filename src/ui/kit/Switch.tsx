import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Props {
  label: string;
  hint?: string | undefined;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Switch({ label, hint, checked, onChange }: Props): JSX.Element {
  const id = useId();
  // Shown while the change is being saved. If it is refused, the switch falls back.
  const [flipped, setFlipped] = useState<boolean>();

  async function flip(to: boolean): Promise<void> {
    setFlipped(to);
    await onChange(to);
    setFlipped(undefined);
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
        checked={flipped ?? checked}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => flip(currentTarget.checked)}
      />
    </div>
  );
}
