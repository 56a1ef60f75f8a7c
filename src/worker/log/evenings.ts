import type { LogEvent } from '../../core/records/log';
import type { LogEntry } from '../../storage/log';
import type { Progress } from '../../storage/progress';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { Corrections, type Line } from './corrections';
import { endsEarlierEvening, type Recap, RecapBuilder } from './recap';
import { type Bookmark, walkLog } from './walk';

/** The events of a whole log that count, oldest first, with their amendments applied. */
export function standing(entries: readonly LogEntry[]): LogEvent[] {
  const corrections = new Corrections();
  corrections.addAmendments(entries);
  const lines = entries.toReversed().flatMap((entry) => corrections.linesOf(entry));
  return lines.flatMap(({ event, lapsed }) => (lapsed ? [] : [event])).reverse();
}

function startingAt(entry: number | undefined): Bookmark | undefined {
  return entry === undefined ? undefined : { before: entry + 1, subjects: [] };
}

/** The events of the evening that log entry `ending` closed, or else of the present one; oldest first. */
export async function eventsOfEvening(saved: SavedCampaign, ending?: number): Promise<LogEvent[]> {
  const events: LogEvent[] = [];
  let last: LogEvent | undefined;
  const take = ({ entry, event, lapsed }: Line): boolean => {
    if (entry === ending) last = event;
    else if (lapsed !== 'undone' && endsEarlierEvening(event, last)) return false;
    if (!lapsed) events.push(event);
    return true;
  };
  await walkLog(saved, { from: startingAt(ending) }, (lines) => lines.every(take));
  return events.reverse();
}

/** The recap of the evening that log entry `ending` closed, or else of the last that was ended, if any was. */
export async function readRecap(
  saved: SavedCampaign,
  ending?: number,
  progress?: Progress,
): Promise<Recap | undefined> {
  let builder: RecapBuilder | undefined;
  const take = (line: Line): boolean => {
    if (builder) return builder.add(line);
    if (line.event.kind === 'evening' && !line.lapsed) builder = new RecapBuilder(line);
    return true;
  };
  await walkLog(saved, { from: startingAt(ending), progress }, (lines) => lines.every(take));
  return builder?.finish();
}
