import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { compass, type Point } from '../../../core/geometry/hex';
import { bearing } from '../../../core/geometry/subsections';
import { terrainOf } from '../../../core/hexes/terrain';
import type { Layout } from '../../../core/records/campaign';
import { formatDuration } from '../../../core/time/clock';
import { drawnOutline } from '../../shared/diagram/frame';
import { TerrainArt } from '../../shared/diagram/TerrainArt';
import { terrainColour } from '../../shared/hexes/land-colours';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';

/** The neighbour that a new referee is invited to tap. */
const SUGGESTED = 1;

/** In hex radii: far enough to reach the edge of any screen. */
const FAR = 12;

/** Where each neighbour's motifs stand, beyond its name. These are for the north and east; the rest mirror them. */
// biome-ignore format: a line to a neighbour.
const ART_SPOTS: Record<Layout['tops'], number[][][]> = {
  flat: [
    [[-32, -143], [30, -148], [0, -182]],
    [[110, -124], [153, -113], [140, -158]],
  ],
  pointy: [
    [[36, -150], [84, -146], [142, -118]],
    [[136, -52], [142, 54], [200, 0]],
  ],
};

function artSpots(direction: number, { tops }: Layout): Point[] {
  const flat = tops === 'flat';
  const isUpright = flat ? direction % 3 === 0 : direction % 3 !== 1;
  const [right, up] = [direction < 3 ? 1 : -1, direction < 2 || direction === 5 ? 1 : -1];
  return (ART_SPOTS[tops][isUpright ? 0 : 1] ?? []).map(([x = 0, y = 0]) => ({ x: x * right, y: y * up }));
}

function travel(to: string): void {
  void act({ type: 'travel', to });
}

/** It is given only the terrain's name, so that it is not drawn again when the time to cross it changes. */
function Land({ direction, name }: { direction: number; name: string | undefined }): JSX.Element {
  const { layout } = view.campaign.value;
  const terrain = name === undefined ? undefined : terrainOf({ terrain: name }, view.rules.value);
  const wedge = [{ x: 0, y: 0 }, bearing(direction * 60 - 30, FAR), bearing(direction * 60 + 30, FAR)];
  return (
    <>
      <polygon points={drawnOutline(wedge, layout)} fill={terrain ? terrainColour(terrain) : 'var(--line)'} />
      {terrain && (
        <TerrainArt land={terrain.like} ground={terrainColour(terrain)} spots={artSpots(direction, layout)} faint />
      )}
    </>
  );
}

/** The land round the hex, to go inside its `svg`. A tap anywhere on a neighbour does what its button does. */
export function NeighbouringLand(): JSX.Element {
  return (
    <g class="neighbouring-land">
      {view.neighbours.value.map(({ label, terrain }, direction) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the neighbour's button.
        <g key={direction} data-tappable onClick={() => travel(label)}>
          <Land direction={direction} name={terrain} />
        </g>
      ))}
    </g>
  );
}

const MOON = <Moon />;

/** A button for each neighbour, with its name, its terrain and the time to cross it. */
export function Neighbours({ invites }: { invites: boolean }): JSX.Element {
  const { layout } = view.campaign.value;
  return (
    <>
      {view.neighbours.value.map(({ label, name, terrain, minutes, needsBoat, overruns }, direction) => {
        const way = compass(direction, layout);
        const time = minutes === undefined ? undefined : formatDuration(minutes);
        const facts = [
          terrain ?? 'unknown',
          name,
          time,
          needsBoat && 'by boat',
          overruns && 'past the day’s travel',
        ].filter(Boolean);
        const isSuggested = invites && direction === SUGGESTED;
        return (
          <button
            key={direction}
            type="button"
            class={isSuggested ? 'neighbour suggested' : 'neighbour'}
            data-way={way}
            aria-label={`Travel ${way} to ${labelText(label)}, ${facts.join(', ')}`}
            onClick={() => travel(label)}
          >
            <b>{name || terrain || capitalised(way)}</b>
            <small>
              <span>
                {isSuggested ? 'Tap to travel' : needsBoat ? 'By boat' : (name && terrain) || labelText(label)}
              </span>
              {(time || overruns) && !isSuggested && (
                <strong class={overruns ? 'overruns' : undefined}>
                  {overruns && MOON}
                  {time}
                </strong>
              )}
            </small>
          </button>
        );
      })}
    </>
  );
}
