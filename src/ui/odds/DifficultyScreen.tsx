import type { JSX } from 'preact';

export function DifficultyScreen(): JSX.Element | null {
  return null;
}
