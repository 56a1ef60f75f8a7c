import type { JSX } from 'preact';

export function OddsSheet(_: { onClose(): void }): JSX.Element | null {
  return null;
}
