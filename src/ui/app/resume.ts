import { href, route } from '../kit/route';
import { view } from '../shared/session/view';

/** Ending the evening adds to the result card, and whatever is played next takes its place. */
function isEveningOver(): boolean {
  return view.card.value?.events.at(-1)?.kind === 'evening';
}

/** Call before the first render. A link to any screen but Play is left alone. */
export function openOnRecap(): void {
  if (route.value.length > 0 || !isEveningOver()) return;
  history.replaceState(history.state, '', href('recap'));
  route.value = ['recap'];
}
