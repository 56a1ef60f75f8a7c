import type { HexLabel, Point } from '../../../../core/geometry/hex';
import { SANS } from './colours';
import { type Pen, pathOf } from './pen';

const DISC = 'M-100 0a100 100 0 1 0 200 0a100 100 0 1 0-200 0';
const TENT = 'M0-56L54 38H-54Z';
const MOON = 'M14-56A58 58 0 1 0 56 16A44 44 0 0 1 14-56Z';

/** A smooth line through these hexes. It breaks where the party was placed instead of walking. */
function traceThrough(pen: Pen, labels: readonly HexLabel[]): void {
  const { ctx } = pen;
  const centres = labels.map((label) => pen.scene.hexes.centre(label));
  ctx.beginPath();
  for (const [index, centre] of centres.entries()) {
    if (!pen.near(centre, 1.5)) continue;
    const halfwayTo = (other = centre): Point => {
      const [right, down] = [other.x - centre.x, other.y - centre.y];
      return Math.hypot(right, down) < 2 ? pen.at(centre, right / 2, down / 2) : pen.at(centre);
    };
    const [from, bend, to] = [halfwayTo(centres[index - 1]), pen.at(centre), halfwayTo(centres[index + 1])];
    ctx.moveTo(from.x, from.y);
    ctx.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  }
}

function tokenSize({ scale }: Pen): number {
  return Math.min(13, 5.5 + scale * 0.14);
}

function badge(pen: Pen, at: Point, size: number, colour: string, emblem?: string): void {
  pen.stamp(pathOf(DISC), at, size, colour, pen.colours.paper, 1.8);
  if (emblem) pen.stamp(pathOf(emblem), at, size, pen.colours.paper, pen.colours.paper, 0.5);
}

export function drawTrails(pen: Pen): void {
  const dot = Math.min(3.2, 1.2 + pen.scale * 0.045);
  for (const { trail, atTable } of pen.scene.parties) {
    traceThrough(pen, trail);
    pen.stroke(atTable ? pen.colours.accent : pen.colours.soft, dot, pen.scale < 9 ? [] : [0, pen.scale * 0.215], 0.9);
  }
}

export function drawRoute(pen: Pen): void {
  const { route, hexes } = pen.scene;
  if (!route) return;
  const [size, { accent, paper, ink }] = [tokenSize(pen), pen.colours];
  traceThrough(pen, route.hexes);
  pen.stroke(paper, size * 0.36 + 3);
  pen.stroke(accent, size * 0.36);
  const end = route.hexes.at(-1);
  if (end) badge(pen, pen.at(hexes.centre(end)), size * 0.65, accent);
  if (pen.scale >= 9)
    for (const camp of route.camps) badge(pen, pen.at(hexes.centre(camp), 0.42, -0.25), size * 0.75, ink, MOON);
  for (const [index, waypoint] of route.waypoints.entries()) {
    const at = pen.at(hexes.centre(waypoint));
    badge(pen, at, 9, accent);
    Object.assign(pen.ctx, { font: `700 11px ${SANS}`, fillStyle: paper });
    pen.ctx.fillText(String(index + 1), at.x, at.y + 0.5);
  }
}

/** The party at the table goes on last. Parties that share a hex, or stand in a base, step aside. */
export function drawParties(pen: Pen): void {
  const { ctx, colours } = pen;
  const { hexes, parties } = pen.scene;
  const size = tokenSize(pen);
  for (const party of [...parties].sort((a, b) => Number(a.atTable) - Number(b.atTable))) {
    const reach = 1 + 90 / pen.scale;
    if (![party.hex, party.believed ?? party.hex].some((hex) => pen.near(hexes.centre(hex), reach))) continue;
    const together = parties.filter(({ hex }) => hex === party.hex);
    const centre = pen.at(hexes.centre(party.hex));
    const aside = hexes.hex(party.hex)?.base ? Math.max(size * 1.3, pen.scale * 0.48) : 0;
    const at = {
      x: centre.x - aside,
      y: centre.y + (together.indexOf(party) - (together.length - 1) / 2) * size * 1.7,
    };
    const colour = party.atTable ? colours.accent : colours.soft;
    badge(pen, at, size, colour, TENT);
    ctx.font = `700 10px ${SANS}`;
    if (!party.atTable && pen.scale >= 14 && together.length === 1) {
      pen.write(party.name.slice(0, 24), { x: centre.x, y: centre.y - Math.max(size + 7, pen.scale * 0.42) }, colour);
    }
    if (!party.believed) continue;
    const thought = pen.at(hexes.centre(party.believed));
    pen.stamp(pathOf(DISC), thought, size, colours.paper, colour, 1.8);
    ctx.font = `700 ${Math.round(size * 1.4)}px ${SANS}`;
    pen.write('?', { x: thought.x, y: thought.y + 1 }, colour);
  }
}

export function drawPendingStrokes(pen: Pen): void {
  for (const { hexes, colour, line } of pen.scene.pending ?? []) {
    if (line) {
      traceThrough(pen, hexes);
      pen.stroke(colour, Math.max(3, pen.scale * 0.14));
      continue;
    }
    pen.ctx.beginPath();
    for (const centre of hexes.map((label) => pen.scene.hexes.centre(label)))
      if (pen.near(centre, 1.1)) pen.outline(centre);
    pen.fill(colour, 0.85);
    pen.stroke(pen.colours.ink, 1, [], 0.5);
  }
}

export function drawSelection(pen: Pen): void {
  const { selected, hexes } = pen.scene;
  if (!selected) return;
  pen.ctx.beginPath();
  pen.outline(hexes.centre(selected), undefined, Math.max(1, 6 / pen.scale));
  pen.stroke(pen.colours.paper, 7);
  pen.stroke(pen.colours.accent, 3.5);
}
