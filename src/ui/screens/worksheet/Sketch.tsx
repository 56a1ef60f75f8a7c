import { signal } from '@preact/signals';
import { Check, Eraser, Hexagon, Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised, counted } from '../../../core/common/words';
import type { Point } from '../../../core/geometry/hex';
import type { Stretch } from '../../../core/geometry/roads';
import { timesSearched } from '../../../core/hexes/searches';
import { INKS } from '../../../core/records/inks';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { frameOf, HexPicture } from '../../shared/diagram/HexPicture';
import { touched } from '../../shared/diagram/strokes';
import { landColour } from '../../shared/hexes/describing';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { type Tool, useSketching } from './sketching';
import './sketch.css';

/** In hex radii: how near a tap must be to open a feature. */
const NEAR = 0.16;

const showsMiles = signal(false);

function Tools({ tool, onPick }: { tool: Tool; onPick(tool: Tool): void }): JSX.Element {
  return (
    <>
      {INKS.map((ink) => (
        <button
          key={ink}
          type="button"
          class="icon"
          aria-label={`${capitalised(ink)} ink`}
          aria-pressed={tool === ink}
          onClick={() => onPick(ink)}
        >
          <svg class="lucide" viewBox="-1 -1 2 2" aria-hidden="true">
            <circle class="ink" data-ink={ink} r="1" stroke="none" />
          </svg>
        </button>
      ))}
      <button
        type="button"
        class="icon"
        aria-label="Eraser"
        aria-pressed={tool === 'eraser'}
        onClick={() => onPick('eraser')}
      >
        <Eraser />
      </button>
    </>
  );
}

interface Props {
  worksheet: OnScreen;
  ways: Stretch[];
  onOpen(id: string): void;
}

/** The diagram. It takes a finger's movement only while a tool is in hand, so that scrolling never draws. */
export function Sketch({ worksheet, ways, onOpen }: Props): JSX.Element {
  const { hex, strokes } = worksheet;
  const { grid } = view.rules.value;
  const [tool, setTool] = useState<Tool>();
  const { shown, handlers } = useSketching(hex.label, strokes, tool);
  const frame = useRef<HTMLDivElement>(null);
  const drawing = tool !== undefined;
  useEffect(() => {
    if (drawing) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [drawing]);

  function openAt({ x, y }: Point): void {
    const away = ({ point }: { point: Point }): number => Math.hypot(point.x - x, point.y - y);
    const [nearest] = hex.features.filter((feature) => away(feature) < NEAR).sort((a, b) => away(a) - away(b));
    if (nearest) onOpen(nearest.id);
  }

  return (
    <div ref={frame} class="sketch" data-drawing={drawing}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: every feature has its own button in the list. */}
      <svg
        viewBox={frameOf(3)}
        role="img"
        aria-label={`Diagram of ${labelText(hex.label)}: ${counted(hex.features.length, 'feature')}, ${counted(strokes.length, 'stroke')}`}
        onClick={(event) => tool || openAt(touched(event, view.campaign.value.layout))}
        {...handlers}
      >
        <HexPicture
          colour={landColour(worksheet)}
          land={hex.terrain ? worksheet.ground.terrain.like : undefined}
          ways={ways}
          features={hex.features}
          strokes={shown}
          searched={timesSearched(hex, grid)}
          miles={showsMiles.value}
        />
      </svg>
      {tool && (
        <div class="sketch-tools">
          <Tools tool={tool} onPick={setTool} />
          <button
            type="button"
            class="icon"
            aria-label="Clear the drawing"
            disabled={strokes.length === 0}
            onClick={() => act({ type: 'eraseStrokes', hex: hex.label })}
          >
            <Trash2 />
          </button>
        </div>
      )}
      <div class="row">
        {grid !== 30 && (
          <button type="button" aria-pressed={showsMiles.value} onClick={() => (showsMiles.value = !showsMiles.value)}>
            <Hexagon /> One-mile hexes
          </button>
        )}
        <button type="button" onClick={() => setTool(tool ? undefined : 'black')}>
          {tool ? <Check /> : <Pencil />} {tool ? 'Done' : 'Draw'}
        </button>
      </div>
    </div>
  );
}
