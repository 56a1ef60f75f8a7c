import type { JSX } from 'preact';

export function FilesSection(_: { shared: boolean }): JSX.Element | null {
  return null;
}
