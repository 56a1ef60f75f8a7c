import type { JSX } from 'preact';
import type { Party } from '../../core/records/party';
import { dateOf } from '../../core/time/calendar';
import { DAY, dawnOf, dayOf, HOUR, minutesAwake, minutesToday, watchMinutes, watchOf } from '../../core/time/clock';
import { view } from '../shared/session/view';

/** One watch, coloured by what the party did in it. */
function paint({ spans }: Party, start: number, length: number, night: boolean): string {
  const at = (time: number): string => `${((time - start) * 100) / length}%`;
  const stops = spans
    .filter(({ from, to }) => to > start && from < start + length)
    .map(({ doing, from, to }) => `transparent 0 ${at(from)}, var(--${doing}) 0 ${at(to)}`);
  const unspent = night ? 'color-mix(in srgb, var(--line), var(--edge) 35%)' : 'var(--line)';
  return stops.length > 0 ? `linear-gradient(90deg, ${stops.join()}, transparent 0) ${unspent}` : unspent;
}

/** Today, a block to a watch. Beside it are any hours awake or marched past the limit, the watch's name, whose day it is, and the date. */
export function DayBar(): JSX.Element {
  const [party, rules, calendar] = [view.party.value, view.rules.value, view.calendar.value];
  const [length, dawn] = [watchMinutes(rules), dawnOf(party.clock, rules)];
  const [awake, marched] = [minutesAwake(party) / HOUR, minutesToday(party, 'travel', rules) / HOUR];
  const strain =
    (awake > rules.awakeHours && `${Math.floor(awake)} h awake`) ||
    (marched > rules.travelHours && `${Math.ceil(marched)} h marched`);
  const watchName = rules.watchNames[watchOf(party.clock, rules) - 1]?.trim();
  const date = calendar?.showDates && dateOf(dayOf(party.clock, rules), calendar);
  return (
    <div class="today-line">
      <div class="day-bar">
        {Array.from({ length: DAY / length }, (_, watch) => {
          const night = rules.dawn + watch * length >= rules.nightfall;
          return <span key={watch} style={{ background: paint(party, dawn + watch * length, length, night) }} />;
        })}
        <i style={{ left: `${((party.clock - dawn) * 100) / DAY}%` }} />
      </div>
      {strain && <small class="over">{strain}</small>}
      {watchName && <small>{watchName}</small>}
      {view.parties.value > 1 && <small>{party.name}</small>}
      {date && !strain && <small>{`${date.day} ${date.month}`}</small>}
    </div>
  );
}
