import type { JSX } from 'preact';
import type { Die } from '../../../core/records/log';

const MOST_SHOWN = 60;

function DieFace({ die: { purpose, sides, face, target, mark } }: { die: Die }): JSX.Element {
  const state = target === undefined ? mark : face <= target ? 'hit' : 'miss';
  return (
    <span class="die" role="img" aria-label={`${purpose} d${sides}: ${face}`} data-purpose={purpose} data-state={state}>
      <b>{face}</b>
      <small>{purpose === 'Roll' ? `d${sides}` : purpose}</small>
    </span>
  );
}

export function DiceRow({ dice, all }: { dice: readonly Die[]; all?: boolean }): JSX.Element | null {
  if (dice.length === 0) return null;
  const shown = all ? dice : dice.slice(0, MOST_SHOWN);
  return (
    <div class="dice">
      {shown.map((die, index) => (
        <DieFace key={index} die={die} />
      ))}
      {shown.length < dice.length && <small>and {dice.length - shown.length} more in the log</small>}
    </div>
  );
}
