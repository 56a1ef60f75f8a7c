import type { JSX } from 'preact';
import { dateOf } from '../../core/calendar';
import type { LogEvent } from '../../core/records/log';
import type { Line } from '../../worker/journal/corrections';
import type { PartyLine } from '../../worker/queries/play';
import { href } from '../route';
import { view } from '../session/view';
import { EventLine } from './EventLine';
import { realDate } from './recap';
import { runsOf } from './runs';

interface Props {
  lines: Line[];
  parties: readonly PartyLine[];
  onMend(note: LogEvent): void;
}

function LogLine({ line, parties, onMend }: Omit<Props, 'lines'> & { line: Line }): JSX.Element {
  const { event, lapsed, entry, at } = line;
  const party = parties.find(({ id }) => id === event.party);
  const name = party ? parties.length > 1 && party.name : parties.length > 0 && 'A former party';
  return (
    <EventLine event={event} lapsed={lapsed} party={name || undefined}>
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

export function LogDays({ lines, ...others }: Props): JSX.Element {
  const calendar = view.calendar.value;
  return (
    <>
      {runsOf(lines, ({ event }) => event.day).map(({ heading: day, items }, index) => {
        const date = calendar?.showDates && dateOf(day, calendar);
        return (
          <div key={index} class="section log-day">
            <h2>
              Day {day} {date && <small>{`${date.day} ${date.month}, ${date.year}`}</small>}
            </h2>
            <div class="panel">
              {runsOf(items, ({ event }) => event.watch).map((watch, at) => (
                <div key={at} class="log-run">
                  <h3 class="log-watch">Watch {watch.heading}</h3>
                  <ol>
                    {watch.items.map((line) => (
                      <LogLine key={`${line.entry}.${line.index}`} line={line} {...others} />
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
