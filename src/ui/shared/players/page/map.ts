import { cellOf, centreOf, type HexLabel, neighbour, type Point } from '../../../../core/geometry/hex';
import { type LabelStyle, writeLabel } from '../../../../core/geometry/label-style';
import { tilt, turn } from '../../../../core/geometry/subsections';
import type { KnownHex, PlayerView } from '../../../../core/players/player-view';
import { hexAnchor } from '../../../../core/wording/handout';
import { ARRANGEMENTS, FEATURE_SHAPES, toneOf, tonesOf } from '../../hexes/art';
import { terrainColour } from '../../hexes/land-colours';
import { rgbOf } from '../../hexes/rgb';
import { type Html, html } from './html';

// Lengths here are in hundredths of a hex radius, as the terrain's art is.

/** A longer name would run into its neighbour's. */
const LONGEST_NAME = 18;

function xy({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** The colours of each terrain's tiles. */
export function tileColours({ terrains }: PlayerView, dark: boolean): string {
  return terrains
    .map((terrain, index) => {
      const ground = terrainColour(terrain, dark);
      const { body, shade, line } = tonesOf(terrain.like, rgbOf(ground), dark, false);
      const rim = toneOf(rgbOf(ground), 0.17, dark);
      return `.t${index}{--ground:${ground};--rim:${rim};--body:${body};--shade:${shade};--pen:${line}}`;
    })
    .join('');
}

/** Each picture of each terrain, drawn once for every hex to use. */
export function tiles({ terrains, layout }: PlayerView): Html {
  const ground = html`<path class="ground" transform="rotate(${tilt(layout)})" d="M100 0L50 87H-50L-100 0L-50-87H50Z"/>`;
  const pictures = terrains.map(({ like }, index) =>
    ARRANGEMENTS[like].map(
      (placings, variant) =>
        html`<g id="t${index}-${variant}" class="t${index}">${ground}${placings.map(
          ([{ body = '', shade = '', line = '' }, x, y, size]) =>
            html`<g transform="translate(${x} ${y})scale(${size})">
              <path class="body" d="${body}"/><path class="shade" d="${shade}"/><path class="pen" d="${body}M0 0${line}"/>
            </g>`,
        )}</g>`,
    ),
  );
  return html`<svg class="tiles" aria-hidden="true"><defs><g id="blank">${ground}</g>${pictures}</defs></svg>`;
}

export function tile({ label, terrain }: KnownHex, { terrains }: PlayerView): Html {
  const { col, row } = cellOf(label);
  const index = terrains.findIndex(({ name }) => name === terrain);
  return html`<use href="#${index < 0 ? 'blank' : `t${index}-${Math.abs(col * 5 + row * 7 + col * row) % 3}`}"/>`;
}

/** A map of these hexes, each of which is a link to its entry. */
export function map(hexes: readonly KnownHex[], view: PlayerView, style: LabelStyle | undefined): Html {
  const { layout, stretches, parties, terrains, grid } = view;
  const shown = new Map(hexes.map((hex) => [hex.label, hex]));
  const centre = (label: HexLabel): Point => {
    const { x, y } = centreOf(cellOf(label), layout);
    return { x: x * 100, y: y * 100 };
  };
  const edge = (label: HexLabel, side: number): string => {
    const [here, there] = [centre(label), centre(neighbour(label, side, layout))];
    return xy({ x: (here.x + there.x) / 2, y: (here.y + there.y) / 2 });
  };
  const inWater = (label: HexLabel): boolean =>
    terrains.some(({ name, like }) => like === 'Water' && name === shown.get(label)?.terrain);

  const ways = ['river', 'road'].map((kind) => {
    const course = stretches
      .filter((it) => it.kind === kind && shown.has(it.hex) && !(kind === 'river' && inWater(it.hex)))
      .map(({ hex, sides: [from = 0, to] }) => {
        const middle = xy(centre(hex));
        return `M${edge(hex, from)}Q${middle} ${to === undefined ? middle : edge(hex, to)}`;
      });
    return html`<g class="${kind}"><path d="${course.join('')}"/><path d="${course.join('')}"/></g>`;
  });

  const labels = hexes.map(({ label }) => {
    const { x, y } = centre(label);
    return html`<text x="${Math.round(x)}" y="${Math.round(y - 56)}">${writeLabel(label, style)}</text>`;
  });

  const marks = hexes.flatMap(({ label, features }) => {
    const name = features.find(({ kind }) => kind)?.name;
    // As on the referee's map, marks are pulled in from the rim only where that keeps each in its subsection.
    const reach = grid === 6 ? 68 : 100;
    const shapes = features.map(({ point, kind }) => {
      const { x, y } = turn(point, tilt(layout));
      return html`<path transform="translate(${xy({ x: x * reach, y: y * reach })})scale(.12)" d="${FEATURE_SHAPES[kind ?? 'other']}"/>`;
    });
    const named = name && name.length <= LONGEST_NAME && html`<text y="72">${name}</text>`;
    return shapes[0] ? html`<g class="finds" transform="translate(${xy(centre(label))})">${shapes}${named}</g>` : [];
  });

  const steps = parties.flatMap(({ trail }) =>
    trail.map((label, at) => {
      const ends = [label, trail[at - 1] ?? ''];
      // A step that was retraced is drawn once.
      return ends.every((end) => shown.has(end)) ? `M${ends.sort().map(centre).map(xy).join('L')}` : '';
    }),
  );
  const trails = html`<path class="trail" d="${[...new Set(steps)].join('')}"/>`;
  const pins = parties.map(
    ({ hex }, index) =>
      shown.has(hex) &&
      html`<g transform="translate(${xy(centre(hex))})translate(0 24)scale(1.15)">${partyPin(index, view)}</g>`,
  );

  const centres = hexes.map(({ label }) => centre(label));
  const [[left, width], [top, height]] = [span(centres.map(({ x }) => x)), span(centres.map(({ y }) => y))];
  return html`<div class="scrolls"><svg class="map" viewBox="${left} ${top} ${width} ${height}" style="--width:${width}px">
    ${hexes.map(
      (hex) =>
        html`<a href="#${hexAnchor(hex.label)}" aria-label="${writeLabel(hex.label, style)}" transform="translate(${xy(centre(hex.label))})">
          ${tile(hex, view)}
        </a>`,
    )}
    <g class="over" aria-hidden="true">${ways}${trails}${labels}${marks}${pins}</g>
  </svg></div>`;
}

/** The start and the length of what holds hexes with these centres. */
function span(centres: readonly number[]): [number, number] {
  const [least, most] = [Math.min(...centres), Math.max(...centres)];
  return [Math.round(least - 120), Math.round(most - least + 240)];
}

/** Several parties are told apart by number. */
export function partyPin(index: number, { parties }: PlayerView): Html {
  const mark = parties.length > 1 ? html`<text y="-26">${index + 1}</text>` : html`<circle cy="-36" r="8"/>`;
  return html`<g class="pin"><path d="M0 4L-19-24A23 23 0 1 1 19-24Z"/>${mark}</g>`;
}
