import type { JSX } from 'preact';

export function Advisor(_: {
  onChoose(parties: import('../../core/search-parties').SearchParty[]): void;
}): JSX.Element | null {
  return null;
}
