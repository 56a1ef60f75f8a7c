import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { Point } from '../../../core/geometry/hex';
import { bearing, HEX_CORNERS, middleOf, outlineOf, subsectionsOf } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';
import type { Grid } from '../../../core/records/fields';
import type { Feature } from '../../../core/records/hex';
import { asButton, drawn, drawnOutline } from './frame';
import { type Box, placeLabel, shortened } from './labels';
import './diagram.css';

/** Without a CS, none is shown. */
export type Marked = Pick<Feature, 'name' | 'kind' | 'point' | 'status'> & { concealment?: number };

interface Props {
  grid: Grid;
  layout: Layout;
  colour: string;
  features?: readonly Marked[];
  /** How often each subsection has been searched, from subsection 1 on. */
  searched?: readonly number[];
  /** Those counts are Lazybones' tries, which are no part of the hex: they are dotted, not hatched. */
  tries?: boolean;
  selected?: readonly (number | undefined)[];
  /** Makes each subsection a button. */
  onSelect?(subsection: number): void;
  /** Drawn over the land, and under the numbers and features. */
  children?: ComponentChildren;
}

const NUMBER_SIZE = { 6: 15, 12: 12, 30: 9 };

/** A triangle's number sits between its two outer one-mile hexes, clear of rolled features. */
function numberPoint(subsection: number, grid: Grid): Point {
  return grid === 6 ? bearing((subsection - 1) * 60, 0.74) : middleOf(subsection, grid);
}

function Features({
  features,
  layout,
  taken,
}: {
  features: readonly Marked[];
  layout: Layout;
  taken: Box[];
}): JSX.Element {
  const dots = features.map((feature) => ({ feature, ...drawn(feature.point, layout) }));
  const boxes = [...taken, ...dots.map(({ x, y }) => ({ x, y, width: 10, height: 10 }))];
  return (
    <g class="features">
      {dots.map(({ feature: { name, kind, status, concealment }, x, y }, index) => {
        const score = status === 'hidden' && concealment !== undefined ? `, CS ${concealment}` : '';
        const text = shortened(name.replace(/^The (?=.{10})/, '') || kind, score ? 14 : undefined) + score;
        const label = placeLabel(text, { x, y }, boxes);
        return (
          <g key={index} class={status}>
            <circle cx={x} cy={y} r={4.5} />
            <text x={label.x} y={label.y}>
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** One hex with its subsections and features, to go inside an `svg`. See `RADIUS`. */
export function HexDiagram({
  grid,
  layout,
  colour,
  features = [],
  searched = [],
  tries,
  selected = [],
  onSelect,
  children,
}: Props): JSX.Element {
  const hatch = useId();
  const size = NUMBER_SIZE[grid];
  const numbers = subsectionsOf(grid).map((subsection) => drawn(numberPoint(subsection, grid), layout));
  const rim = drawnOutline(HEX_CORNERS, layout);
  return (
    <g class="diagram" style={{ '--land': colour }}>
      <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path class={tries ? 'hatch dots' : 'hatch'} d={tries ? 'M3 3h0' : 'M3 0v6'} />
      </pattern>
      <polygon class="land" points={rim} />
      {subsectionsOf(grid).map((subsection) => {
        const times = searched[subsection - 1];
        const name = `Subsection ${subsection}${times ? `, ${tries ? 'tried' : 'searched'} ${counted(times, 'time')}` : ''}`;
        const chosen = selected.includes(subsection);
        return (
          <polygon
            key={subsection}
            class={chosen ? 'subsection chosen' : 'subsection'}
            points={drawnOutline(outlineOf(subsection, grid), layout)}
            fill={times ? `url(#${hatch})` : 'transparent'}
            {...(onSelect && { ...asButton(name, () => onSelect(subsection)), 'aria-pressed': chosen })}
          />
        );
      })}
      {children}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it can take focus. */}
      <g class="numbers" font-size={size} aria-hidden="true">
        <polygon class="rim" points={rim} />
        {numbers.map(({ x, y }, index) => (
          <text key={index} x={x} y={y}>
            {index + 1}
            {(searched[index] ?? 0) > 1 && <tspan font-size={size * 0.55}>×{searched[index]}</tspan>}
          </text>
        ))}
        <path class="camp" d="M0-8 7.5 5h-15z" />
      </g>
      <Features
        features={features}
        layout={layout}
        taken={[{ x: 0, y: 0 }, ...numbers].map((point) => ({ ...point, width: size, height: size }))}
      />
    </g>
  );
}
