import { type LabelStyle, writeLabel } from '../geometry/label-style';
import type { LogEvent } from '../records/log';

const STORED_LABEL = /-?\d\d+\.?-?\d\d+/g;

/**
 * Travel and preparation name their hex, and are saved with its stored label, so that the whole log can follow a change
 * of style. No other number, and nothing in the referee's own text, is touched.
 */
export function withLabels(event: LogEvent, style: LabelStyle | undefined): LogEvent {
  const { kind, hex, believed, title, working, players } = event;
  if (!style || (kind !== 'travel' && kind !== 'prep')) return event;
  const restyled = (words: string): string =>
    words.replace(STORED_LABEL, (found) => (found === hex || found === believed ? writeLabel(found, style) : found));
  return {
    ...event,
    title: restyled(title),
    working: working && restyled(working),
    players: players && restyled(players),
  };
}
