import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Calendar } from '../../../core/records/calendar';
import { dateOf, formatDate } from '../../../core/time/calendar';
import { dayOf } from '../../../core/time/clock';
import { defaultCalendar } from '../../../core/time/months';
import { LinkRow, Page, Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { useQuery } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { Months } from './Months';
import '../../shared/time/upkeep.css';

function Weather({ calendar, day }: { calendar: Calendar; day: number }): JSX.Element {
  const [today, mp] = [view.weather.value, view.weatherMp.value];
  const tables = useQuery('weatherTables', { seasons: calendar.months.map(({ season }) => season) });
  const effect = mp
    ? `Every hex costs ${Math.abs(mp)} MP ${mp > 0 ? 'more' : 'less'} today.`
    : 'Add “+1 MP” to slow the party down.';
  return (
    <>
      {today !== undefined && (
        <TextField
          key={day}
          label="Today’s weather"
          hint={effect}
          lines={2}
          value={today}
          command={(text) => ({ type: 'editWeather', text })}
        />
      )}
      <button type="button" onClick={() => act({ type: 'rerollWeather' })}>
        <Dices /> {today === undefined ? 'Roll today’s weather' : 'Roll it again'}
      </button>
      {tables?.map(({ name, exists }) => (
        <LinkRow
          key={name}
          to={href('tables', name)}
          title={name}
          hint={exists ? undefined : 'This table is missing'}
        />
      ))}
    </>
  );
}

function FirstDate({ calendar }: { calendar: Calendar }): JSX.Element {
  const { day, monthIndex, year } = dateOf(1, calendar);
  return (
    <fieldset class="field">
      <legend>Day 1 falls on</legend>
      <div class="upkeep-date">
        <NumberField
          label="Day of the month"
          hideLabel
          value={day}
          command={(to) => ({ type: 'setFirstDate', day: to })}
        />
        <Select
          label="Month"
          hideLabel
          value={monthIndex}
          options={calendar.months.map(({ name }, value) => ({ value, label: name }))}
          onChange={(month) => act({ type: 'setFirstDate', month })}
        />
        <NumberField
          label="Year"
          hideLabel
          value={year}
          command={(firstYear) => ({ type: 'editCalendar', fields: { firstYear } })}
        />
      </div>
    </fieldset>
  );
}

export function CalendarScreen(): JSX.Element {
  const calendar = view.calendar.value ?? defaultCalendar();
  const day = dayOf(view.party.value.clock, view.rules.value);
  const date = dateOf(day, calendar);
  return (
    <Page title="Calendar and weather" parent={['campaign']}>
      <Section title="Dates">
        <Switch
          label="Show dates"
          hint={`Day ${day} is ${formatDate(date)}.`}
          checked={calendar.showDates}
          onChange={(showDates) => act({ type: 'editCalendar', fields: { showDates } })}
        />
        <FirstDate calendar={calendar} />
      </Section>
      <Section title="Weather">
        <Switch
          label="Daily weather"
          hint="Rolled each dawn on the season’s table."
          checked={calendar.weather}
          onChange={(weather) => act({ type: 'editCalendar', fields: { weather } })}
        />
        {calendar.weather && <Weather calendar={calendar} day={day} />}
      </Section>
      <Months months={calendar.months} />
    </Page>
  );
}
