import type { JSX } from 'preact';

export function SavingNotice(): JSX.Element | null {
  return null;
}
