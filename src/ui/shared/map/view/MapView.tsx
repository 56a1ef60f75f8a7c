import './view.css';
import { LocateFixed, Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { cellOf, type HexLabel, labelOf, type Point } from '../../../../core/geometry/hex';
import { extentOf } from '../draw/draw';
import type { Scene } from '../draw/scene';
import { clearPaper } from '../paper';
import { type Brush, startStroke } from './brush';
import { listen } from './gestures';
import { READABLE_SCALE, Viewport } from './viewport';

interface Props {
  scene: Scene;
  /** Called once, to point the camera. It may return something to do when the map closes. */
  onOpen(viewport: Viewport): (() => void) | undefined;
  /** The keys have moved the selection, or cleared it. */
  onSelect(hex: HexLabel | undefined): void;
  /** A tap or a click on a hex, or Enter on the selected one. */
  onChoose(hex: HexLabel): void;
  /** Says what is selected, for a screen reader. */
  announcement: string;
  brush?: Brush | undefined;
  /** Takes the drags, pinches and keys that would move the camera. */
  dragTarget?: Pick<Viewport, 'move' | 'release'> | undefined;
  children?: ComponentChildren;
}

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, _: -1 };
const ZOOM_STEP = 1.6;

/** A scene that can be panned, zoomed, tapped and painted, by touch, mouse or keys. */
export function MapView(props: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const keys = useId();

  useLayoutEffect(() => {
    if (!element.current || !buttons.current) return;
    const view = new Viewport(element.current, buttons.current, latest.current.scene);
    viewport.current = view;
    const closing = latest.current.onOpen(view);
    const stopListening = listen(element.current, {
      hold: () => view.hold(),
      tap(pixel) {
        const hex = view.hexAt(pixel);
        latest.current.onChoose(hex);
        view.keepInSight(hex);
      },
      stroke: () => latest.current.brush && startStroke(view, latest.current.brush),
      move: (...movement) => (latest.current.dragTarget ?? view).move(...movement),
      release: (speed) => (latest.current.dragTarget ?? view).release(speed),
    });
    return () => {
      closing?.();
      stopListening();
      view.close();
      clearPaper();
    };
  }, []);

  useLayoutEffect(() => viewport.current?.show(props.scene));
  useLayoutEffect(clearPaper, [props.scene.edition]);

  function showParty(): void {
    const party = props.scene.parties.find(({ atTable }) => atTable);
    if (party) viewport.current?.centreOn(party.hex, Math.max(viewport.current.camera.scale, READABLE_SCALE));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const view = viewport.current;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom, { selected }] = [ARROWS[event.key], ZOOM_KEYS[event.key], props.scene];
    if (props.dragTarget && (arrow || zoom)) {
      props.dragTarget.move({ x: (arrow?.x ?? 0) * 2, y: (arrow?.y ?? 0) * 2 }, 1.005 ** (zoom ?? 0));
      props.dragTarget.release();
    } else if (zoom) view.zoom(ZOOM_STEP ** zoom);
    else if (arrow && event.shiftKey) view.move({ x: arrow.x * -80, y: arrow.y * -80 });
    else if (arrow) {
      const from = selected && cellOf(selected);
      const next = from ? labelOf({ col: from.col + arrow.x, row: from.row + arrow.y }) : view.firstHex();
      props.onSelect(next);
      view.bringIntoSight(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      const stroke = props.brush && startStroke(view, props.brush);
      stroke?.add(selected ?? view.firstHex());
      if (stroke) stroke.end();
      else props.onChoose(selected ?? view.firstHex());
    } else if (event.key === 'Home') showParty();
    else if (event.key === 'Escape') props.onSelect(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div class="map-view">
      <div
        ref={element}
        class="map-canvas"
        role="application"
        aria-label="Hex map"
        aria-describedby={keys}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys, so it has to take the focus.
        tabIndex={0}
        onKeyDown={onKeyDown}
      />
      <p id={keys} hidden>
        The arrow keys move the selection and Enter acts on it. Plus and minus zoom. Home goes to the party.
      </p>
      <p class="unseen" aria-live="polite">
        {props.announcement}
      </p>
      {props.children}
      <div ref={buttons} class="map-camera">
        <button
          type="button"
          class="icon"
          aria-label="Zoom in"
          data-repeats
          onClick={() => viewport.current?.zoom(ZOOM_STEP)}
        >
          <Plus />
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Zoom out"
          data-repeats
          onClick={() => viewport.current?.zoom(1 / ZOOM_STEP)}
        >
          <Minus />
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Show the whole map"
          onClick={() => viewport.current?.fit(extentOf(props.scene))}
        >
          <Maximize />
        </button>
        <button type="button" class="icon" aria-label="Show the party" onClick={showParty}>
          <LocateFixed />
        </button>
      </div>
    </div>
  );
}
