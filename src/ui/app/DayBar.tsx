import type { JSX } from 'preact';
import { toTenths } from '../../core/common/words';
import type { Party } from '../../core/records/party';
import { DAY, dawnOf, HOUR, minutesAwake, minutesToday, mpLeft, paceOf, watchMinutes } from '../../core/time/clock';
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

export function DayBar(): JSX.Element {
  const [party, rules] = [view.party.value, view.rules.value];
  const length = watchMinutes(rules);
  const awake = minutesAwake(party) / HOUR;
  const marched = minutesToday(party, 'travel', rules) > rules.travelHours * HOUR;
  return (
    <div>
      <div class="day-bar">
        {Array.from({ length: DAY / length }, (_, watch) => {
          const night = rules.dawn + watch * length >= rules.nightfall;
          const background = paint(party, dawnOf(party.clock, rules) + watch * length, length, night);
          return <span key={watch} style={{ background }} />;
        })}
      </div>
      <div class="day-counts">
        <small class={marched ? 'over' : undefined}>
          {`${toTenths(mpLeft(party, rules))} of ${paceOf(party, rules)} MP left`}
        </small>
        <small class={awake > rules.awakeHours ? 'over' : undefined}>{`${toTenths(awake)} h awake`}</small>
      </div>
    </div>
  );
}
