import type { JSX } from 'preact';

export function HelpScreen(): JSX.Element | null {
  return null;
}
