import { distance, type HexLabel, line, neighbours } from '../../../../core/geometry/hex';
import type { PendingStroke } from '../draw/scene';
import type { Stroke } from './gestures';
import type { Viewport } from './viewport';

export interface Brush {
  colour: string;
  /** A hex at a time, a hex and the six around it, or a line such as a road. */
  tip: 'fine' | 'wide' | 'line';
  /** The stroke stays drawn over the map until this settles. */
  apply(hexes: HexLabel[]): Promise<unknown>;
}

/** Shows a stroke as it is made. Nothing is sent until it ends, so one that is cancelled leaves no mark. */
export function startStroke(viewport: Viewport, brush: Brush): Stroke & { add(hex: HexLabel): void } {
  const { layout } = viewport.scene.hexes;
  const pending: PendingStroke = { hexes: [], colour: brush.colour, line: brush.tip === 'line' };
  const covered = new Set<HexLabel>();
  let last: HexLabel | undefined;
  viewport.pending.push(pending);

  /** A finger clips the corners of hexes and doubles back; a line should do neither. */
  function extend(hex: HexLabel): void {
    const { hexes } = pending;
    const earlier = hexes.at(-2);
    viewport.redraw([...hexes.slice(-3), hex]);
    if (earlier && distance(earlier, hex, layout) <= 1) hexes.pop();
    if (hexes.at(-1) !== hex) hexes.push(hex);
  }

  function cover(hex: HexLabel): void {
    const fresh = (brush.tip === 'wide' ? [hex, ...neighbours(hex, layout)] : [hex]).filter((it) => !covered.has(it));
    for (const label of fresh) covered.add(label);
    pending.hexes.push(...fresh);
    viewport.redraw(fresh);
  }

  function add(hex: HexLabel): void {
    if (hex === last) return;
    for (const step of last ? line(last, hex, layout).slice(1) : [hex]) (pending.line ? extend : cover)(step);
    last = hex;
  }

  function removePending(): void {
    viewport.pending.splice(viewport.pending.indexOf(pending), 1);
    viewport.redraw(pending.hexes);
  }

  return {
    add,
    to: (pixel) => add(viewport.hexAt(pixel)),
    end: () => void brush.apply(pending.hexes).finally(removePending),
    cancel: removePending,
  };
}
