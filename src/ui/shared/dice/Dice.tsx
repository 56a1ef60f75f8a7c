import type { JSX } from 'preact';
import { sayDie, sayFace } from '../../../core/dice/faces';
import type { Die } from '../../../core/records/log';
import { DieShape } from './DieShape';

const MOST_SHOWN = 60;

/** One die as it fell. It is as wide as `--die-width`. `captioned` writes what it is for beneath it. */
export function DieFace({ die, captioned }: { die: Die; captioned?: boolean }): JSX.Element {
  const { purpose, sides, face, target, mark } = die;
  const state = target === undefined ? mark : face <= target ? 'hit' : 'miss';
  return (
    <span
      class="thrown"
      role="img"
      aria-label={`${purpose} ${sayDie(die)}: ${sayFace(die)}`}
      title={mark}
      data-purpose={purpose}
      data-state={state}
    >
      <DieShape sides={sides} pips={face} text={sides === 6 ? undefined : sayFace(die)} />
      {captioned && <small>{purpose === 'Roll' ? sayDie(die) : purpose}</small>}
    </span>
  );
}

export function DiceRow({ dice, all }: { dice: readonly Die[]; all?: boolean }): JSX.Element | null {
  if (dice.length === 0) return null;
  const shown = all ? dice : dice.slice(0, MOST_SHOWN);
  return (
    <span class="dice">
      {shown.map((die, index) => (
        <DieFace key={index} die={die} captioned />
      ))}
      {shown.length < dice.length && <small>and {dice.length - shown.length} more in the log</small>}
    </span>
  );
}
