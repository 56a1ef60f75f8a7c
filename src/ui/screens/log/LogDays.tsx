import type { JSX } from 'preact';
import type { LogEvent } from '../../../core/records/log';
import { dateOf, formatDate } from '../../../core/time/calendar';
import type { Line } from '../../../worker/log/corrections';
import type { PartyLine } from '../../../worker/queries/play';
import { href } from '../../kit/route';
import { EventLine } from '../../shared/log/EventLine';
import { runsOf } from '../../shared/log/runs';
import { view } from '../../shared/session/view';
import { realDate } from './recap';

interface Props {
  lines: Line[];
  parties: readonly PartyLine[];
  onMend(note: LogEvent): void;
}

function LogLine({ line, onMend }: Pick<Props, 'onMend'> & { line: Line }): JSX.Element {
  const { event, lapsed, entry, at } = line;
  return (
    <EventLine event={event} lapsed={lapsed}>
      {event.kind === 'note' && event.subject && lapsed !== 'undone' && (
        <button type="button" class="quiet log-action" aria-label="Edit note" onClick={() => onMend(event)}>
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

export function LogDays({ lines, parties, onMend }: Props): JSX.Element {
  const calendar = view.calendar.value;

  function watchOf({ event: { watch, party } }: Line): string {
    const name = parties.find(({ id }) => id === party)?.name ?? 'A former party';
    return parties.length > 1 || parties.some(({ id }) => id !== party) ? `Watch ${watch} · ${name}` : `Watch ${watch}`;
  }

  return (
    <>
      {runsOf(lines, ({ event }) => event.day).map(({ heading: day, items }, index) => {
        const date = calendar?.showDates && dateOf(day, calendar);
        return (
          <div key={index} class="section log-day">
            <h2>
              Day {day} {date && <small>{formatDate(date)}</small>}
            </h2>
            <div class="panel">
              {runsOf(items, watchOf).map((watch, at) => (
                <div key={at} class="log-run">
                  <h3 class="log-watch">{watch.heading}</h3>
                  <ol>
                    {watch.items.map((line) => (
                      <LogLine key={`${line.entry}.${line.index}`} line={line} onMend={onMend} />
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
