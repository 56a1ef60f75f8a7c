import type { JSX } from 'preact';

export function SavesScreen(): JSX.Element | null {
  return null;
}
