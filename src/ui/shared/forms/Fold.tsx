import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import './fold.css';

interface Props {
  title: string;
  hint?: string | undefined;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** What it holds is drawn only while it is open, so a long list of folds is cheap. */
export function Fold({ title, hint, startsOpen = false, children }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>
          {title} {hint && <small>{hint}</small>}
        </span>
        <ChevronDown />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
