import type { JSX } from 'preact';
import type { LogEvent } from '../../../core/records/log';
import { DieFace } from '../../shared/dice/Dice';
import { openPool, POOLING_MS } from './pool';

const MOST_DRAWN = 30;

/** A roll of the tray's own dice or of notation, as opposed to a check or a table. */
export function isLooseRoll({ kind, text, dice }: LogEvent): boolean {
  return kind === 'roll' && text === undefined && dice[0]?.purpose === 'Roll';
}

/** How many dice to a row keeps them as large as they can be. */
function perRow(count: number): number {
  return count <= 5 ? Math.max(count, 3) : count <= 12 ? 6 : 10;
}

function Thrown({ roll: { title, dice, working, subject } }: { roll: LogEvent }): JSX.Element {
  const drawn = dice.slice(0, MOST_DRAWN);
  return (
    <>
      <h2 style={{ '--figures': title.length }}>{title}</h2>
      {/* A new key drops every die again. The dice of a pool share one, so only the newest moves. */}
      <div key={subject ?? dice} class="felt-dice" style={{ '--per-row': perRow(drawn.length) }}>
        {drawn.map((die, index) => (
          <DieFace key={index} die={die} />
        ))}
      </div>
      <p>
        {working}
        {drawn.length < dice.length && `. The log has all ${dice.length} dice.`}
      </p>
    </>
  );
}

/** The hexagonal tray, with the latest roll in it. */
export function Felt({ roll }: { roll: LogEvent | undefined }): JSX.Element {
  const pool = openPool.value;
  return (
    <div class="felt">
      <svg viewBox="0 0 116 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M2 50 30 2H86L114 50 86 98H30Z" />
        <path d="M5 50 31.5 4.5H84.5L111 50 84.5 95.5H31.5Z" />
      </svg>
      <div class="felt-roll" role="status" aria-label="Result">
        {roll ? (
          <Thrown roll={roll} />
        ) : (
          <>
            <p class="story">Tap a die to roll it.</p>
            <p>Tap more straight after, and they add up.</p>
          </>
        )}
      </div>
      {pool && (
        <small key={pool.taps} class="felt-pooling" aria-hidden="true" style={{ '--wait': `${POOLING_MS}ms` }}>
          Tap to add dice
        </small>
      )}
    </div>
  );
}
