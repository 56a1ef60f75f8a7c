import type { JSX } from 'preact';

export function WorksheetScreen(): JSX.Element | null {
  return null;
}
