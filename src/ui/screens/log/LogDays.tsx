import type { JSX } from 'preact';
import { formatDate, shownDate } from '../../../core/time/calendar';
import type { Line } from '../../../worker/log/corrections';
import type { PartyLine } from '../../../worker/queries/play';
import { href } from '../../kit/route';
import { EventLine } from '../../shared/log/EventLine';
import { runsOf } from '../../shared/log/runs';
import { view } from '../../shared/session/view';
import { realDate } from './real-date';

interface Props {
  lines: Line[];
  parties: readonly PartyLine[];
  onEdit(note: Line): void;
}

function LogLine({ line, onEdit }: Pick<Props, 'onEdit'> & { line: Line }): JSX.Element {
  const { event, lapsed, entry, at } = line;
  return (
    <EventLine event={event} lapsed={lapsed}>
      {event.kind === 'note' && event.subject && lapsed !== 'undone' && (
        <button type="button" class="quiet log-action" aria-label="Edit note" onClick={() => onEdit(line)}>
          Edit
        </button>
      )}
      {event.kind === 'evening' && !lapsed && (
        <a class="button quiet log-action" href={href('recap', String(entry))}>
          Recap of {realDate(at)}
        </a>
      )}
    </EventLine>
  );
}

export function LogDays({ lines, parties, onEdit }: Props): JSX.Element {
  const calendar = view.calendar.value;

  function watchHeading({ event: { watch, party } }: Line): string {
    const name = parties.find(({ id }) => id === party)?.name ?? 'A former party';
    return parties.length > 1 || parties.some(({ id }) => id !== party) ? `Watch ${watch} · ${name}` : `Watch ${watch}`;
  }

  return (
    <>
      {runsOf(lines, ({ event }) => event.day).map(({ heading: day, items }, index) => {
        const date = shownDate(day, calendar);
        return (
          <div key={index} class="section log-day">
            <h2>
              Day {day} {date && <small>{formatDate(date)}</small>}
            </h2>
            <div class="panel">
              {runsOf(items, watchHeading).map((watch, at) => (
                <div key={at} class="log-run">
                  <h3 class="log-watch">{watch.heading}</h3>
                  <ol>
                    {watch.items.map((line) => (
                      <LogLine key={`${line.entry}.${line.index}`} line={line} onEdit={onEdit} />
                    ))}
                  </ol>
                </div>
              ))}
            </div>
          </div>
        );
      })}
    </>
  );
}
