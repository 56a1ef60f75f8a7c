import type { JSX } from 'preact';
import type { HexLabel } from '../../../core/geometry/hex';
import { LinkRow } from '../../kit/Page';
import { href } from '../../kit/route';
import { EventList } from '../../shared/log/EventList';
import { useQuery } from '../../shared/session/ask';

const MOST_LINES = 12;

/** The latest events in a hex, newest first. */
export function HexHistory({ hex }: { hex: HexLabel }): JSX.Element | null {
  const page = useQuery('logPage', { filter: { hex }, most: MOST_LINES });
  if (!page) return null;
  if (page.lines.length === 0) return <p class="soft">Nothing has happened here yet.</p>;
  return (
    <>
      <EventList events={page.lines.flatMap(({ event, lapsed }) => (lapsed ? [] : [event]))} hideHex brief />
      <LinkRow to={href('log', hex)} title="All of it, with the dice" />
    </>
  );
}
