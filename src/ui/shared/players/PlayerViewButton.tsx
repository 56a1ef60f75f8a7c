import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { playerViewWanted } from './lock';

export function PlayerViewButton(): JSX.Element {
  return (
    <button type="button" onClick={() => (playerViewWanted.value = true)}>
      <Eye /> Player view
    </button>
  );
}
