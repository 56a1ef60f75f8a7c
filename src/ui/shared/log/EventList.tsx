import type { JSX } from 'preact';
import type { LogEvent } from '../../../core/records/log';
import { formatDay } from '../../../core/time/calendar';
import { view } from '../session/view';
import { EventLine } from './EventLine';
import { runsOf } from './runs';

interface Props {
  events: readonly LogEvent[];
  hideHex?: boolean;
  /** Leaves out the dice and the arithmetic. */
  brief?: boolean;
  partyOf?(event: LogEvent): string | undefined;
}

/** Events under their days, in the order given. */
export function EventList({ events, partyOf, ...options }: Props): JSX.Element {
  const headingOf = (event: LogEvent): string =>
    [formatDay(event.day, view.calendar.value), partyOf?.(event)].filter(Boolean).join(' · ');
  return (
    <div>
      {runsOf(events, headingOf).map(({ heading, items }, index) => (
        <div key={index} class="log-run">
          <p class="log-watch">{heading}</p>
          <ol>
            {items.map((event, at) => (
              <EventLine key={at} event={event} {...options} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
