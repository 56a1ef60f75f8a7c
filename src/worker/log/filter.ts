import { searchable } from '../../core/common/words';
import type { HexLabel } from '../../core/geometry/hex';
import type { LogEvent } from '../../core/records/log';

/** What to show of the log. Whatever is left out lets everything through. */
export interface LogFilter {
  /** Every word must appear, in any order. "day 12" keeps to that day. */
  words?: string | undefined;
  kinds?: LogEvent['kind'][] | undefined;
  party?: string | undefined;
  hex?: HexLabel | undefined;
}

const DAY = /\bday (\d+)\b/;

export function passesThrough({ words = '', kinds, party, hex }: LogFilter): (event: LogEvent) => boolean {
  const [, day] = DAY.exec(searchable(words)) ?? [];
  const wanted = searchable(words).replace(DAY, '').split(/\s+/).filter(Boolean);
  return (event) => {
    if (kinds && !kinds.includes(event.kind)) return false;
    if ((party !== undefined && event.party !== party) || (hex !== undefined && event.hex !== hex)) return false;
    if (day !== undefined && event.day !== Number(day)) return false;
    if (wanted.length === 0) return true;
    const said = searchable([event.hex, event.title, event.text, event.working].join(' '));
    return wanted.every((word) => said.includes(word));
  };
}
