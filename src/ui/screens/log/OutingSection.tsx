import type { JSX } from 'preact';
import { formatDatedMoment } from '../../../core/time/calendar';
import { formatDuration } from '../../../core/time/clock';
import type { Outing } from '../../../worker/log/recap';
import { Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { useQuery } from '../../shared/session/ask';
import { labelText, titleText } from '../../shared/session/labels';
import { view } from '../../shared/session/view';
import { TIME_CATEGORIES } from '../../shared/time/categories';
import { formatSpan } from '../../shared/time/span';

/** Where one party went, and where its time went. */
export function OutingSection({ outing }: { outing: Outing }): JSX.Element {
  const { name, hex, clock, route, spent, removed } = outing;
  const names = useQuery('hexNames', { hexes: route });
  const parts = TIME_CATEGORIES.flatMap(({ value: category, label }) => {
    const minutes = spent[category];
    return minutes ? [{ label, minutes, colour: `var(--${category})` }] : [];
  });
  const total = parts.reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <Section title={`${name || 'The party'}${removed ? ' (removed)' : ''}`}>
      <p class="recap-lead">
        Left off in {titleText({ label: hex, name: names?.[hex] ?? '' })}, on{' '}
        {formatDatedMoment(clock, view.rules.value, view.calendar.value)}.
      </p>
      {route.length > 1 && (
        <ol class="recap-route" aria-label="Where they went">
          {route.map((label, index) => (
            <li key={index}>
              <a href={href('hex', label)}>
                <b>{labelText(label)}</b> <small>{names?.[label]}</small>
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
