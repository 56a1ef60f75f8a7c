import type { JSX } from 'preact';
import { compass, type Point } from '../../../core/geometry/hex';
import { bearing, tilt, turn } from '../../../core/geometry/subsections';
import { terrainOf } from '../../../core/hexes/terrain';
import { asButton, drawn, drawnOutline } from '../../shared/diagram/frame';
import { shortened } from '../../shared/diagram/labels';
import { terrainColour } from '../../shared/hexes/land-colours';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';

function trapezoid(inner: number, innerHalf: number, outer: number, outerHalf: number): Point[] {
  return [
    { x: -innerHalf, y: -inner },
    { x: innerHalf, y: -inner },
    { x: outerHalf, y: -outer },
    { x: -outerHalf, y: -outer },
  ];
}

const DRAWN = trapezoid(0.915, 0.49, 1.22, 0.34);
/** Reaches past what is drawn, so that it is 44 px deep on the smallest screen. */
const TOUCHED = trapezoid(0.8, 0.46, 1.4, 0.6);

export function Neighbours(): JSX.Element {
  const [{ layout }, rules] = [view.campaign.value, view.rules.value];
  return (
    <g>
      {view.neighbours.value.map((neighbour, direction) => {
        const { label, terrain } = neighbour;
        const outline = (shape: Point[]): string =>
          drawnOutline(
            shape.map((point) => turn(point, direction * 60)),
            layout,
          );
        const { x, y } = drawn(bearing(direction * 60, 1.06), layout);
        const upright = ((direction * 60 + tilt(layout) + 90) % 180) - 90;
        const word = shortened(terrain ?? '?', 11);
        const name = `Travel ${compass(direction, layout)} to ${label}, ${terrain ?? 'unknown'}`;
        return (
          <g key={direction} class={terrain ? 'neighbour' : 'neighbour blank'}>
            <polygon
              class="touched"
              points={outline(TOUCHED)}
              {...asButton(name, () => act({ type: 'travel', to: label }))}
            />
            <polygon
              class="drawn"
              points={outline(DRAWN)}
              fill={terrain ? terrainColour(terrainOf(neighbour, rules)) : 'none'}
            />
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: text cannot take focus. */}
            <text
              transform={`translate(${x} ${y}) rotate(${upright})`}
              font-size={Math.min(11.5, 145 / (word.length + label.length))}
              aria-hidden="true"
            >
              <tspan font-weight="700">{word}</tspan> {label}
            </text>
          </g>
        );
      })}
    </g>
  );
}
