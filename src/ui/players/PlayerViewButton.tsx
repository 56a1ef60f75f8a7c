import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { messageOf } from '../session/send';
import { toast } from '../toast';

async function enter(): Promise<void> {
  try {
    (await import('./start')).enterPlayerView();
  } catch (error) {
    toast(`The player view did not open. ${messageOf(error)}`);
  }
}

export function PlayerViewButton(): JSX.Element {
  return (
    <button type="button" onClick={enter}>
      <Users aria-hidden /> Player view
    </button>
  );
}
