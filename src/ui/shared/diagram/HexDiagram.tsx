import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { Point } from '../../../core/geometry/hex';
import type { Stretch } from '../../../core/geometry/roads';
import { bearing, HEX_CORNERS, outlineOf, subsectionsOf } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';
import type { Grid } from '../../../core/records/fields';
import type { Feature } from '../../../core/records/hex';
import type { Land } from '../../../core/records/rules';
import { FEATURE_SHAPES } from '../hexes/art';
import { asButton, drawn, drawnOutline } from './frame';
import { type Box, boxAt, LEADING, type Lettering, letteringOf, NUMBER_SIZE, overlaps } from './labels';
import { TerrainArt } from './TerrainArt';
import { waysOf } from './ways';
import './diagram.css';

/** Without a name it has no label. With an empty one it is called by its kind. */
export type Marked = Pick<Feature, 'kind' | 'point' | 'status'> & { name?: string };

interface Props {
  grid: Grid;
  layout: Layout;
  colour: string;
  /** Draws this land's art. `colour` must then come from `terrainColour`. */
  land?: Land | undefined;
  /** The roads and rivers in the hex. */
  ways?: readonly Stretch[];
  /** The hex is drawn among its neighbours on Play: its ways run on, and it has a second, larger set of labels. */
  inSurroundings?: boolean;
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

const NONE: never[] = [];

/** Font sizes, in the diagram's units. A style sheet shows the large labels when the hex itself is small. */
const LABEL_SIZES = { usual: 11, large: 14.5 };

/** Where motifs may stand, best first. The rings are a little uneven, so that the art looks drawn by hand. */
const ART_SPOTS = [0, 20, 40].flatMap((shift) =>
  subsectionsOf(12).map((hour) => bearing(hour * 30 + shift + 4, hour % 2 === 0 ? 0.42 + (hour % 4) * 0.04 : 0.68)),
);
const MOST_MOTIFS = 9;

/** The spots where a motif would be clear of everything, and not crowd another. Those at the back come first. */
function artSpots(inTheWay: readonly Box[], layout: Layout): Point[] {
  const spots: Box[] = [];
  for (const spot of ART_SPOTS) {
    const box = { ...drawn(spot, layout), width: 27, height: 18 };
    if (![...inTheWay, ...spots].some((other) => overlaps(box, other))) spots.push({ ...box, width: 44, height: 34 });
  }
  return spots.slice(0, MOST_MOTIFS).sort((a, b) => a.y - b.y);
}

interface LabelsProps {
  lettering: Lettering;
  size: keyof typeof LABEL_SIZES;
  grid: Grid;
  features: readonly Marked[];
  searched: readonly number[];
}

function Labels({ lettering: { names, numbers }, size, grid, features, searched }: LabelsProps): JSX.Element {
  const fontSize = LABEL_SIZES[size];
  return (
    <g class={`labels ${size}`} font-size={fontSize}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it can take focus. */}
      <g class="numbers" font-size={fontSize * NUMBER_SIZE[grid]} aria-hidden="true">
        {numbers.map(
          (box, index) =>
            box && (
              <text key={index} x={box.x} y={box.y}>
                {index + 1}
                {(searched[index] ?? 0) > 1 && <tspan font-size="55%">×{searched[index]}</tspan>}
              </text>
            ),
        )}
      </g>
      {names.map(
        (label, index) =>
          label && (
            <text key={index} class="feature-name" data-status={features[index]?.status}>
              {label.lines.map((line, row, { length }) => (
                <tspan key={row} x={label.x} y={label.y + (row - (length - 1) / 2) * fontSize * LEADING}>
                  {row < length - 1 ? `${line} ` : line}
                </tspan>
              ))}
            </text>
          ),
      )}
    </g>
  );
}

/** One hex as a piece of the map, with its subsections and features, to go inside an `svg`. See `RADIUS`. */
export function HexDiagram(props: Props): JSX.Element {
  const { grid, layout, colour, land, inSurroundings, tries, onSelect, children } = props;
  const { ways: stretches = NONE, features = NONE, searched = NONE, selected } = props;
  const hatch = useId();
  const marks = features.map(({ name, kind, status, point }) => ({
    ...drawn(point, layout),
    name: name === undefined ? '' : name.trim() || kind,
    kind,
    status,
  }));
  // Most taps bring a new copy of the same features, so the marks are compared by value.
  const { ways, usual, large, art } = useMemo(() => {
    // A river is lost in a lake, as it is on the map.
    const ways = waysOf(
      stretches.filter(({ kind }) => kind !== 'river' || land !== 'Water'),
      layout,
    );
    const along = ways.flatMap(({ points }) => points);
    const lettered = (size: number): Lettering => letteringOf(marks, { grid, layout, size, ways: along });
    const usual = lettered(LABEL_SIZES.usual);
    const inTheWay = [...usual.taken, ...along.map((point) => boxAt(point, 5))];
    const art = land && (
      <TerrainArt land={land} ground={colour} spots={artSpots(inTheWay, layout)} faint={grid !== 6} />
    );
    return { ways, usual, large: inSurroundings && lettered(LABEL_SIZES.large), art };
  }, [stretches, JSON.stringify(marks), grid, layout, land, colour, inSurroundings]);
  const rim = drawnOutline(HEX_CORNERS, layout);
  const labels = { grid, features, searched };
  return (
    <g class="diagram" style={{ '--land': colour }}>
      <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path class={tries ? 'hatch dots' : 'hatch'} d={tries ? 'M3 3h0' : 'M3 0v6'} />
      </pattern>
      <polygon class="land" points={rim} />
      {art}
      {ways.map(({ kind, inside, outside }) => (
        <g key={kind} class="way" data-kind={kind}>
          <path class="verge" d={inSurroundings ? inside + outside : inside} />
          {inSurroundings && <path d={outside} opacity={0.55} />}
          <path d={inside} />
        </g>
      ))}
      {subsectionsOf(grid).map((subsection) => {
        const times = searched[subsection - 1];
        const name = `Subsection ${subsection}${times ? `, ${tries ? 'tried' : 'searched'} ${counted(times, 'time')}` : ''}`;
        const chosen = selected?.includes(subsection) ?? false;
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
      <polygon class="rim" points={rim} />
      {children}
      {marks.map(({ x, y, kind, status }, index) => (
        <path
          key={index}
          class="feature-mark"
          data-status={status}
          d={FEATURE_SHAPES[kind]}
          transform={`translate(${x} ${y}) scale(0.055)`}
        />
      ))}
      <Labels lettering={usual} size="usual" {...labels} />
      {large && <Labels lettering={large} size="large" {...labels} />}
    </g>
  );
}
