import type { JSX } from 'preact';

export function SuppliesScreen(): JSX.Element | null {
  return null;
}
