import { href, route } from '../kit/route';
import { view } from '../shared/session/view';

function isEveningOver(): boolean {
  if (view.campaign.value.endedEvening) return true;
  // Format 1 kept the ending only on the result card, and gave it no subject.
  const last = view.card.value?.events.at(-1);
  return last?.kind === 'evening' && !last.subject;
}

/** Opens on the recap if no party has played since the evening ended. Call it before the first render. A link to any screen but Play is left alone. */
export function openOnRecap(): void {
  if (route.value.length > 0 || !isEveningOver()) return;
  history.replaceState(history.state, '', href('recap'));
  route.value = ['recap'];
}
