import type { ComponentChildren, JSX } from 'preact';
import { DIRECTIONS } from '../../../core/geometry/hex';
import { bearing, tilt } from '../../../core/geometry/subsections';
import { drawn } from '../diagram/frame';
import { frameOf } from '../diagram/HexPicture';
import { view } from '../session/view';
import './print.css';
import './paper.css';

const RULES = Array.from({ length: 40 }, (_, line) => `M0 ${(line + 1) * 28}h2000`).join('');

/** Lines to write on: so many, or as many as the rest of the page holds. Drawn, as backgrounds do not print. */
export function Ruled({ lines }: { lines?: number }): JSX.Element {
  return (
    <div class={lines ? 'ruled' : 'ruled grow'} style={{ height: lines && `${lines * 28 + 2}px` }}>
      <svg aria-hidden="true">
        <path d={RULES} />
      </svg>
    </div>
  );
}

/** Without a value, a fact leaves room for one. */
export function Facts({ facts }: { facts: [name: string, value?: string | number | undefined][] }): JSX.Element {
  return (
    <dl class="paper-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A hex's picture, with what lies beyond each side written along it. */
export function PaperDiagram({ sides, children }: { sides: string[]; children: ComponentChildren }): JSX.Element {
  const { layout } = view.campaign.value;
  return (
    <svg class="paper-diagram" viewBox={frameOf(11)} role="img" aria-label="Diagram of the hex">
      {children}
      {DIRECTIONS.map((direction) => {
        const { x, y } = drawn(bearing(direction * 60, 0.93), layout);
        const upright = ((direction * 60 + tilt(layout) + 90) % 180) - 90;
        return (
          <text key={direction} class="paper-side" transform={`translate(${x} ${y}) rotate(${upright})`}>
            {sides[direction]}
          </text>
        );
      })}
    </svg>
  );
}
