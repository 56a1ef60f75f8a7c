import type { JSX } from 'preact';
import { DieShape } from '../../shared/dice/DieShape';
import { pooled, tapDie } from './pool';

const SIZES = [4, 6, 8, 10, 12, 20, 100];

export function DieButtons(): JSX.Element {
  return (
    <div class="die-buttons">
      {SIZES.map((sides) => {
        const count = pooled.value.filter((die) => die.sides === sides).length;
        return (
          <button
            key={sides}
            type="button"
            aria-label={`d${sides}`}
            data-repeats
            data-count={count || undefined}
            onClick={() => tapDie(sides)}
          >
            <DieShape sides={sides} text={sides === 100 ? '%' : String(sides)} />
          </button>
        );
      })}
    </div>
  );
}
