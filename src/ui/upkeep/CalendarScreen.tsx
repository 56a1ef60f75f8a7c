import type { JSX } from 'preact';

export function CalendarScreen(): JSX.Element | null {
  return null;
}
