import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../../../shared/odds/wording';
import './odds.css';

export function Chances({ children }: { children: ComponentChildren }): JSX.Element {
  return <dl class="chances">{children}</dl>;
}

/** One line of `Chances`. Its rule is filled as far as the chance goes. */
export function Chance({ of, hint, chance }: { of: string; hint?: string; chance: number }): JSX.Element {
  return (
    <div style={{ '--chance': chance }}>
      <dt>
        {of} {hint && <small>{hint}</small>}
      </dt>
      <dd>{percent(chance)}</dd>
    </div>
  );
}
