import { refuse } from '../common/refusal';
import { grouped } from '../common/words';
import { editHex } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { checkedLabel } from '../hexes/checked-label';
import type { Stroke } from '../records/drawing';
import { MOST_POINTS, MOST_STROKES } from '../records/inks';

function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

export const drawingCommands = {
  drawStroke(game: Game, { hex, stroke }: { hex: HexLabel; stroke: Stroke }): string {
    const { label } = editHex(game, checkedLabel(hex));
    const strokes = game.get('drawing', label)?.strokes ?? [];
    if (strokes.length >= MOST_STROKES) refuse(`A drawing holds ${MOST_STROKES} strokes. Erase some to draw more.`);
    if (stroke.points.length === 0 || stroke.points.length > MOST_POINTS) {
      refuse(`A stroke has from 1 to ${grouped(MOST_POINTS)} points.`);
    }
    const points = stroke.points.map(([x, y]): [number, number] => [thousandths(x), thousandths(y)]);
    game.put('drawing', label, { strokes: [...strokes, { ink: stroke.ink, points }] });
    return 'a stroke';
  },

  /** Strokes are named by what they are, as their places shift with every erasure. Without `strokes`, all go. */
  eraseStrokes(game: Game, { hex, strokes }: { hex: HexLabel; strokes?: Stroke[] }): string {
    const label = checkedLabel(hex);
    const erased = new Set(strokes?.map(({ points }) => points.join()));
    const drawn = game.get('drawing', label)?.strokes ?? [];
    const left = strokes ? drawn.filter(({ points }) => !erased.has(points.join())) : [];
    if (left.length > 0) game.put('drawing', label, { strokes: left });
    else game.remove('drawing', label);
    return 'erasing';
  },
};
