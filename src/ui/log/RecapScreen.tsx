import type { JSX } from 'preact';

export function RecapScreen(): JSX.Element | null {
  return null;
}
