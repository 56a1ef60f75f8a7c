import type { JSX } from 'preact';

export function TablesScreen(): JSX.Element | null {
  return null;
}
