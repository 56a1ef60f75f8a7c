import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stretch } from '../../../core/geometry/roads';
import { middleOf, outlineOf, subsectionsOf, tilt } from '../../../core/geometry/subsections';
import type { Stroke } from '../../../core/records/drawing';
import type { Land } from '../../../core/records/rules';
import { view } from '../session/view';
import { drawn, drawnOutline, RADIUS } from './frame';
import { HexDiagram, type Marked } from './HexDiagram';
import { outlineOfStroke, PIXELS } from './strokes';
import './picture.css';

interface Props {
  colour: string;
  land?: Land | undefined;
  ways?: readonly Stretch[];
  features?: readonly Marked[];
  strokes?: readonly Stroke[];
  searched?: readonly number[];
  miles: boolean;
}

/** The `viewBox` that holds the hex, with this much to spare all round. */
export function frameOf(spare: number): string {
  const [long, short] = [RADIUS + spare, Math.ceil(RADIUS * 0.87) + spare];
  const [x, y] = view.campaign.value.layout.tops === 'flat' ? [long, short] : [short, long];
  return `${-x} ${-y} ${2 * x} ${2 * y}`;
}

function Miles(): JSX.Element {
  const { layout } = view.campaign.value;
  return (
    <g class="miles">
      {subsectionsOf(30).map((mile) => (
        <g key={mile}>
          <polygon points={drawnOutline(outlineOf(mile, 30), layout)} />
          <text {...drawn(middleOf(mile, 30), layout)}>{mile}</text>
        </g>
      ))}
    </g>
  );
}

function Line({ stroke }: { stroke: Stroke }): JSX.Element {
  const outline = useMemo(() => outlineOfStroke(stroke), [stroke]);
  return <path class="ink" data-ink={stroke.ink} d={outline} />;
}

/** The hex's diagram with its drawing and its one-mile hexes, to go inside an `svg`. */
export function HexPicture({ strokes = [], miles, ...diagram }: Props): JSX.Element {
  const [{ layout }, { grid }] = [view.campaign.value, view.rules.value];
  return (
    <HexDiagram grid={grid} layout={layout} {...diagram}>
      {miles && grid !== 30 && <Miles />}
      <g transform={`rotate(${tilt(layout)}) scale(${RADIUS / PIXELS})`}>
        {strokes.map((stroke, index) => (
          <Line key={index} stroke={stroke} />
        ))}
      </g>
    </HexDiagram>
  );
}
