import type { JSX } from 'preact';

export function TableTray(): JSX.Element | null {
  return null;
}
