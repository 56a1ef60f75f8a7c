import type { JSX } from 'preact';
import type { HexLabel } from '../../../core/geometry/hex';
import { Problem } from '../../kit/Field';
import { LinkRow } from '../../kit/Page';
import { href } from '../../kit/route';
import { EventList } from '../../shared/log/EventList';
import { readPage, useReading } from '../../shared/log/reading';

const MOST_LINES = 12;

/** The latest that happened in a hex, newest first. */
export function HexHistory({ hex }: { hex: HexLabel }): JSX.Element {
  const { found, failure } = useReading(hex, () => readPage({ hex }, undefined, MOST_LINES));
  if (!found) return <Problem>{failure}</Problem>;
  if (found.lines.length === 0) return <p class="soft">Nothing has happened here yet.</p>;
  return (
    <>
      <EventList events={found.lines.flatMap(({ event, lapsed }) => (lapsed ? [] : [event]))} hideHex brief />
      <LinkRow to={href('log', hex)} title="All of it, with the dice" />
    </>
  );
}
