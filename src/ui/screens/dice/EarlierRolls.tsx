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
  return (
    <ol class="earlier-rolls" aria-label="Earlier rolls">
      {rolls.slice(first, first + MOST_LISTED).map(({ entry, event: { title, working } }) => (
        <li key={entry}>
          <span>{working}</span> <b>{title}</b>
        </li>
      ))}
    </ol>
  );
}
