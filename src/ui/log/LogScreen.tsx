import type { JSX } from 'preact';

export function LogScreen(): JSX.Element | null {
  return null;
}
