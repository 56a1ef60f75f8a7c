import type { JSX } from 'preact';

export function TerrainsScreen(): JSX.Element | null {
  return null;
}
