import type { JSX } from 'preact';

export function PlayerViewButton(): JSX.Element | null {
  return null;
}
