import type { JSX } from 'preact';
import { useQuery } from '../../shared/session/ask';
import { view } from '../../shared/session/view';

const MOST_LISTED = 5;
/** Only the end of the log is read, however long ago the last roll was. */
const LINES_READ = 30;

/** The rolls before the one on the card, newest first. */
export function EarlierRolls(): JSX.Element {
  const lines = useQuery('logPage', { filter: {}, most: LINES_READ })?.lines ?? [];
  const party = view.party.value.id;
  const rolls = lines.filter(({ event, lapsed }) => event.kind === 'roll' && event.party === party && !lapsed);
  const first = view.card.value?.events[0]?.kind === 'roll' ? 1 : 0;
  // A rumour or a long row of a table has only a heading to show here, and no result.
  const earlier = rolls.slice(first).filter(({ event }) => event.working);
  return (
    <ol class="earlier-rolls" aria-label="Earlier rolls">
      {earlier.slice(0, MOST_LISTED).map(({ entry, event: { title, working } }) => (
        <li key={entry}>
          <span>{working}</span> <b>{title}</b>
        </li>
      ))}
    </ol>
  );
}
