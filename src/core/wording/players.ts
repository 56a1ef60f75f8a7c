import { openPart } from '../common/words';
import type { LogEvent } from '../records/log';

/** An event's words for the players: "Met: a pedlar". A text that is all secret gives them no line. */
export function toldAs(lead: string, text: string, own: boolean | undefined): Pick<LogEvent, 'players' | 'own'> {
  const open = openPart(text);
  return open ? { players: `${lead}: ${open}`, own: own || undefined } : {};
}
