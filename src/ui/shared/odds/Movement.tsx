import type { JSX } from 'preact';
import { Choices } from '../../kit/Choices';

const OPTIONS = [
  { value: false, label: 'Still content' },
  { value: true, label: 'Moving content' },
];

/** Whether the odds are for content that stays put, or that moves every watch. */
export function Movement({ moving, onChange }: { moving: boolean; onChange(moving: boolean): void }): JSX.Element {
  return <Choices label="Odds for" hideLabel value={moving} options={OPTIONS} onChange={onChange} />;
}
