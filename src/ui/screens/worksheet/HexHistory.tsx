import type { JSX } from 'preact';
import type { HexLabel } from '../../../core/geometry/hex';
import { LinkRow } from '../../kit/Page';
import { href } from '../../kit/route';
import { EventList } from '../../shared/log/EventList';
import { ReadingStatus } from '../../shared/log/ReadingStatus';
import { useQueryState } from '../../shared/session/ask';

const MOST_LINES = 12;

/** The latest events in a hex, newest first. */
export function HexHistory({ hex }: { hex: HexLabel }): JSX.Element {
  const { answer: page, problem } = useQueryState('logPage', { filter: { hex }, most: MOST_LINES });
  if (!page || problem) return <ReadingStatus problem={problem} />;
  if (page.lines.length === 0) return <p class="soft">Nothing has happened here yet.</p>;
  return (
    <>
      <EventList events={page.lines.flatMap(({ event, lapsed }) => (lapsed ? [] : [event]))} hideHex brief />
      <LinkRow to={href('log', hex)} title="All of it, with the dice" />
    </>
  );
}
