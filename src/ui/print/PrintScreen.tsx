import type { JSX } from 'preact';

export function PrintScreen(): JSX.Element | null {
  return null;
}
