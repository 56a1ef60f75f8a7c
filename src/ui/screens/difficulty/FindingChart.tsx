import type { JSX } from 'preact';
import type { Curve } from '../../../core/odds/difficulty';
import { percent } from '../../shared/odds/wording';

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export function foundAfter({ found, watchesADay }: Curve, days: number): number {
  return found[days * watchesADay] ?? 0;
}

function pointsOf({ found }: Curve): string {
  return found.map((chance, watches) => `${watches / (found.length - 1)},${1 - chance}`).join(' ');
}

/** Places are percentages and the lines are stretched to fit, so the text keeps its size at any width. */
export function FindingChart({
  days,
  now,
  before,
}: {
  days: number;
  now: Curve;
  before?: Curve | undefined;
}): JSX.Element {
  const at = (share: number): string => `${share * 100}%`;
  const name = `The chance of finding against days spent: ${percent(foundAfter(now, 0))} on entry, ${percent(foundAfter(now, days))} after ${days} days`;
  return (
    <div class="finding-chart">
      <svg role="img" aria-label={name}>
        {QUARTERS.map((share) => (
          <g key={share}>
            <line x1="0" x2="100%" y1={at(share)} y2={at(share)} />
            <text class="chance" x="-6" y={at(1 - share)}>
              {at(share)}
            </text>
            <text x={at(share)} y="100%" dy="1.4em">
              {share === 0 ? 'Days' : share * days}
            </text>
          </g>
        ))}
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: it is part of the picture around it. */}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <polygon points={`0,1 ${pointsOf(now)} 1,1`} />
          {before && <polyline class="before" points={pointsOf(before)} />}
          <polyline points={pointsOf(now)} />
        </svg>
        {QUARTERS.map((share) => (
          <circle key={share} cx={at(share)} cy={at(1 - foundAfter(now, share * days))} r="3.5" />
        ))}
      </svg>
    </div>
  );
}
