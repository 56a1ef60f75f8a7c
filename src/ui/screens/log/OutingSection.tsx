import type { JSX } from 'preact';
import { formatDuration, formatMoment } from '../../../core/time/clock';
import { Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { useQuery } from '../../shared/session/ask';
import { view } from '../../shared/session/view';
import { TIME_CATEGORIES } from '../../shared/time/categories';
import { formatSpan } from '../../shared/time/span';
import type { Outing } from './recap';

/** Where one party went, and where its time went. */
export function OutingSection({ outing: { name, hex, clock, route, spent } }: { outing: Outing }): JSX.Element {
  const names = useQuery('hexNames', { hexes: route });
  const parts = TIME_CATEGORIES.flatMap(({ value: doing, label }) => {
    const minutes = spent[doing];
    return minutes ? [{ label, minutes, colour: `var(--${doing})` }] : [];
  });
  const total = parts.reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <Section title={name || 'The party'}>
      <p class="recap-lead">
        Left off in {`${hex} ${names?.[hex] ?? ''}`.trim()}, on {formatMoment(clock, view.rules.value)}.
      </p>
      {route.length > 1 && (
        <ol class="recap-route" aria-label="Where they went">
          {route.map((label, index) => (
            <li key={index}>
              <a href={href('hex', label)}>
                <b>{label}</b> <small>{names?.[label]}</small>
              </a>
            </li>
          ))}
        </ol>
      )}
      <h3 class="log-watch">{total > 0 ? `Time spent: ${formatSpan(total)}` : 'No time passed'}</h3>
      {total > 0 && (
        <>
          <div class="recap-bar" aria-hidden>
            {parts.map(({ label, minutes, colour }) => (
              <span key={label} style={{ flexGrow: minutes, background: colour }} />
            ))}
          </div>
          <dl class="recap-times columns">
            {parts.map(({ label, minutes, colour }) => (
              <div key={label} style={{ borderColor: colour }}>
                <dt class="soft">{label}</dt>
                <dd>{formatDuration(minutes)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Section>
  );
}
