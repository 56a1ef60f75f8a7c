import { CloudSun, Hourglass, Wheat } from 'lucide-preact';
import type { JSX } from 'preact';
import { counted, openPart } from '../../../core/common/words';
import { view } from '../../shared/session/view';
import { foodLeft, nextDeadline } from './days-left';

const ICONS = { weather: <CloudSun />, food: <Wheat />, deadline: <Hourglass /> };

/** One quiet line: the weather, the food and the next deadline, when the campaign has them. */
export function Outlook(): JSX.Element | null {
  const party = view.party.value;
  const [weather, food, deadline] = [view.weather.value, foodLeft(party), nextDeadline(party)];
  if (!(weather || food || deadline)) return null;
  return (
    <p class="outlook">
      {weather && (
        <span class={view.weatherMp.value > 0 ? 'warn' : undefined} title={weather}>
          {ICONS.weather}
          <span class="one-line">{openPart(weather).replace(/[.,;:].*/s, '')}</span>
        </span>
      )}
      {food && (
        <span class={food.days === 0 ? 'food warn' : 'food'}>
          {ICONS.food}
          <span class="one-line">
            {counted(food.days, 'day')}
            <span class="food-name">{` of ${food.name}`}</span>
          </span>
        </span>
      )}
      {deadline && (
        <span title={deadline.name}>
          {ICONS.deadline}
          <span class="one-line">{deadline.name}</span> <span class="due">{`in ${deadline.left}`}</span>
        </span>
      )}
    </p>
  );
}
