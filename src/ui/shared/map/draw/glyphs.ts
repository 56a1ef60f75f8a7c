import type { Land } from '../../../../core/records/rules';
import { ARRANGEMENTS, type Tones } from '../../hexes/art';
import { type Context2D, pathOf } from './pen';

export const VARIANTS = 3;

/** Draws a land's picture about the origin, for a hex of this radius. `line` is in the same pixels. */
export function drawGlyph(
  ctx: Context2D,
  land: Land,
  variant: number,
  radius: number,
  line: number,
  tones: Tones,
): void {
  for (const [motif, x, y, size] of ARRANGEMENTS[land][variant] ?? []) {
    const scale = (radius * size * 1.08) / 100;
    ctx.save();
    ctx.transform(scale, 0, 0, scale, (x * radius) / 95, (y * radius) / 95);
    Object.assign(ctx, { lineWidth: line / scale, lineCap: 'round', lineJoin: 'round', strokeStyle: tones.line });
    for (const part of ['body', 'shade'] as const) {
      ctx.fillStyle = tones[part];
      if (motif[part]) ctx.fill(pathOf(motif[part]));
    }
    ctx.stroke(pathOf(`${motif.body ?? ''}M0 0${motif.line ?? ''}`));
    ctx.restore();
  }
}
