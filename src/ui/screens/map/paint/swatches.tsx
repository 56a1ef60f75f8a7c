import { Eraser, Eye, EyeOff, Route, Waves } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../../../core/common/words';
import { HEX_CORNERS } from '../../../../core/geometry/subsections';
import { WILDNESS } from '../../../../core/hexes/terrain';
import type { Region } from '../../../../core/records/map';
import type { Land } from '../../../../core/records/rules';
import { isDark, terrainColour } from '../../../shared/hexes/land-colours';
import { coloursFor, WILD_COLOURS } from '../../../shared/map/draw/colours';
import { drawHex, plainStyle } from '../../../shared/map/draw/hex-styles';
import { contextOf } from '../../../shared/map/draw/pen';
import { view } from '../../../shared/session/view';
import { chart } from '../state/chart';
import type { Load } from './brushes';

export interface Swatch {
  name: string;
  load: Load;
  colour: string;
  icon: JSX.Element;
}

const SIDE = 108;

function HexIcon({ colour, land }: { colour: string; land?: Land }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = isDark.value;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const ctx = contextOf(Object.assign(canvas.current, { width: SIDE, height: SIDE * 0.9 }));
    ctx.translate(SIDE / 2, SIDE * 0.45);
    drawHex(ctx, plainStyle(colour, land, dark), 0, HEX_CORNERS, SIDE / 2 - 2, 3);
  }, [colour, land, dark]);
  return <canvas ref={canvas} />;
}

/** What a layer's brush can be loaded with. */
export function swatchesOf(layer: Load['layer'], regions: readonly Region[]): Swatch[] {
  const colours = coloursFor(isDark.value);
  const eraser = (name: string, load: Load): Swatch => ({
    name,
    load,
    colour: colours.paper,
    icon: <Eraser />,
  });
  const tinted = (name: string, load: Load, tint: string): Swatch => {
    const colour = terrainColour({ like: 'Plains', colour: tint });
    return { name, load, colour, icon: <HexIcon colour={colour} /> };
  };
  switch (layer) {
    case 'terrain':
      return [
        ...view.rules.value.terrains.map((terrain) => {
          const colour = terrainColour(terrain);
          return {
            name: terrain.name,
            load: { layer, value: terrain.name },
            colour,
            icon: <HexIcon colour={colour} land={terrain.like} />,
          };
        }),
        eraser('Erase', { layer }),
      ];
    case 'wildness':
      return [
        ...WILDNESS.map((value) => tinted(capitalised(value), { layer, value }, WILD_COLOURS[value])),
        eraser('As terrain', { layer }),
      ];
    case 'region':
      return [
        ...regions.map(({ id, name, colour }) => tinted(name || 'Unnamed', { layer, value: id }, colour)),
        eraser('Erase', { layer }),
      ];
    case 'seen':
      return [
        { name: 'Reveal', load: { layer, value: true }, colour: colours.accent, icon: <Eye /> },
        { name: 'Hide', load: { layer }, colour: colours.soft, icon: <EyeOff /> },
      ];
    case 'ways': {
      const imported = [...(chart.value?.hexes.stretches.values() ?? [])].flat().some(({ kind }) => kind === 'other');
      return [
        {
          name: 'Road',
          load: { layer, value: 'road' },
          colour: colours.road,
          icon: <Route color={colours.road} />,
        },
        {
          name: 'River',
          load: { layer, value: 'river' },
          colour: colours.river,
          icon: <Waves color={colours.river} />,
        },
        eraser('Erase road', { layer, erases: 'road' }),
        eraser('Erase river', { layer, erases: 'river' }),
        ...(imported ? [eraser('Erase other lines', { layer, erases: 'other' })] : []),
      ];
    }
  }
}
