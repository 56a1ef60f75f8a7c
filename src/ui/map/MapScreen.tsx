import type { JSX } from 'preact';

export function MapScreen(): JSX.Element | null {
  return null;
}
