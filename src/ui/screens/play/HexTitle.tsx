import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { groundOf, titleOf } from '../../../core/hexes/terrain';
import { formatDuration } from '../../../core/time/clock';
import { href } from '../../kit/route';
import { view } from '../../shared/session/view';

export function HexTitle(): JSX.Element {
  const [hex, party, rules] = [view.hex.value, view.party.value, view.rules.value];
  const { n, mp } = groundOf(hex, { rules, campaign: view.campaign.value });
  const weather = view.weather.value;
  const facts = [
    hex.terrain ?? 'No terrain',
    `N ${n}`,
    `${mp} MP`,
    `${view.parties.value > 1 ? `${party.name}, ` : ''}${counted(party.pcs, 'PC')}`,
    hex.minutesExplored && `explored ${formatDuration(hex.minutesExplored)}`,
    hex.minutesSearched && `searched ${formatDuration(hex.minutesSearched)}`,
  ];
  return (
    <a class="hex-title" href={href('hex', hex.label)}>
      <h1>
        <span>{titleOf(hex)}</span> <span aria-hidden="true">›</span>
      </h1>
      <small>
        {party.believed && <b class="warn">{`Lost: they think ${party.believed} · `}</b>}
        {facts.filter(Boolean).join(' · ')}
      </small>
      {weather && <small class={view.weatherMp.value ? 'one-line' : 'one-line fair-weather'}>{weather}</small>}
    </a>
  );
}
