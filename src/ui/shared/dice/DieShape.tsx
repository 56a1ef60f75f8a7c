import type { JSX } from 'preact';
import './die.css';

const HEXAGON = 'M0-19 17-9.5V9.5L0 19-17 9.5V-9.5Z';
const TEN = ['M0-19 19-1V5L0 19-19 5V-1Z', 'M0-19 13 6 0 13-13 6Z'];
const ROUND = 'M0-18A18 18 0 0 0 0 18 18 18 0 0 0 0-18Z';
const CUBE = 'M-10-17H10Q17-17 17-10V10Q17 17 10 17H-10Q-17 17-17 10V-10Q-17-17-10-17Z';

/** By the number of sides: the outline, and then the face that is up, if others show round it. */
const SHAPES: Record<number, string[]> = {
  3: [CUBE],
  4: ['M0-19 19 15H-19Z'],
  6: [CUBE],
  8: [HEXAGON, 'M0-19 17 9.5H-17Z'],
  10: TEN,
  12: [
    'M0-19 11-15 18-6V6L11 15 0 19-11 15-18 6V-6L-11-15Z',
    'M0-14 13-4 8 12H-8L-13-4ZM0-14V-19M13-4 18-6M8 12 11 15M-8 12-11 15M-13-4-18-6',
  ],
  20: [HEXAGON, 'M0-14 14 10H-14ZM0-19V-14M-17-9.5 0-14 17-9.5M17-9.5 14 10 0 19M0 19-14 10-17-9.5'],
  100: TEN,
};

/** Each pip is a line of no length with round ends. */
const ONE = 'M0 0h0';
const TWO = 'M-8.5 8.5h0M8.5-8.5h0';
const FOUR = `${TWO}M-8.5-8.5h0M8.5 8.5h0`;
const PIPS = [ONE, TWO, TWO + ONE, FOUR, FOUR + ONE, `${FOUR}M-8.5 0h0M8.5 0h0`];

interface Props {
  sides: number;
  /** What is written on it. Without this it shows `pips`. */
  text?: string | undefined;
  pips?: number;
}

/** A drawing of a die, with no name for a screen reader. */
export function DieShape({ sides, text, pips = 0 }: Props): JSX.Element {
  const [outline, top] = SHAPES[sides] ?? [ROUND];
  return (
    <svg class="die-shape" viewBox="-20 -20 40 40" aria-hidden="true">
      <path d={outline} />
      {top && <path class="die-side" d={outline} />}
      {top && <path class="die-top" d={top} />}
      {text === undefined ? (
        <path class="die-pips" d={PIPS[pips - 1]} />
      ) : (
        <text y={sides === 4 ? 4 : 1} font-size={sides === 3 ? 26 : 60 / (text.length + 2.4)}>
          {text}
        </text>
      )}
    </svg>
  );
}
