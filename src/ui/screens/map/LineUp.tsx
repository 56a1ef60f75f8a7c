import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { blockCounts, blockSize } from '../../../core/geometry/hex';
import { Choices } from '../../kit/Choices';
import { toast } from '../../kit/toast';
import { NumberField } from '../../shared/forms/NumberField';
import type { Box } from '../../shared/map/draw/hex-index';
import { contextOf } from '../../shared/map/draw/pen';
import type { MapPicture } from '../../shared/map/draw/scene';
import type { Viewport } from '../../shared/map/view/viewport';
import { newToken, refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { chartCaughtUp } from './state/chart';
import { justLook, shown } from './state/tools';

interface LineUp {
  picture: MapPicture;
  /** The picture in a canvas of its own, so that moving it redraws nothing. */
  overlay: JSX.Element;
  /** Missing while fingers move the map instead. */
  dragTarget: Pick<Viewport, 'move' | 'release'> | undefined;
  setMovesPicture(movesPicture: boolean): void;
  /** How many times the picture has been dragged, pinched or nudged. */
  gestures: number;
}

export function useLineUp(picture: MapPicture | undefined): LineUp | undefined {
  const canvas = useRef<HTMLCanvasElement>(null);
  const moved = useRef<Box>(undefined);
  const burst = useRef('');
  const [movesPicture, setMovesPicture] = useState(true);
  const [gestures, setGestures] = useState(0);

  function place(): void {
    const [box, camera] = [moved.current ?? picture, shown.viewport?.camera];
    if (!box || !camera || !canvas.current) return;
    const { width, height, style } = canvas.current;
    const { x, y, scale } = camera;
    style.transform = `matrix(${[(box.width * scale) / width, 0, 0, (box.height * scale) / height, (box.x - x) * scale, (box.y - y) * scale]})`;
  }

  useLayoutEffect(() => {
    if (!picture || !canvas.current) return;
    const { width, height } = picture.image;
    contextOf(Object.assign(canvas.current, { width, height })).drawImage(picture.image, 0, 0);
    burst.current = newToken();
    setMovesPicture(true);
  }, [picture?.image]);

  useLayoutEffect(() => {
    if (shown.viewport) shown.viewport.onFrame = picture && place;
    place();
  });

  if (!picture) return undefined;
  const dragTarget: LineUp['dragTarget'] = {
    move(by, zoom = 1, about) {
      const { viewport } = shown;
      if (!viewport) return;
      const box = moved.current ?? picture;
      const held = viewport.pointAt(about ?? viewport.middle);
      const corner = (axis: 'x' | 'y'): number =>
        held[axis] + (box[axis] - held[axis]) * zoom + by[axis] / viewport.camera.scale;
      moved.current = { x: corner('x'), y: corner('y'), width: box.width * zoom, height: box.height * zoom };
      place();
    },
    async release() {
      const fields = moved.current;
      if (!fields) return;
      const refusal = refusalOf(await send({ type: 'editPicture', fields }, burst.current));
      if (refusal) toast(refusal);
      await chartCaughtUp();
      setGestures((count) => count + 1);
      if (moved.current === fields) moved.current = undefined;
    },
  };
  return {
    picture,
    overlay: <canvas ref={canvas} class="map-lifted" />,
    dragTarget: movesPicture ? dragTarget : undefined,
    setMovesPicture,
    gestures,
  };
}

export function LineUpCard({
  lineUp: { picture, dragTarget, setMovesPicture, gestures },
}: {
  lineUp: LineUp;
}): JSX.Element {
  const { layout } = view.campaign.value;
  const { columns, rows } = blockCounts(picture.width, picture.height, layout);
  const toHundredths = (count: number): number => Math.round(count * 100) / 100;
  return (
    <>
      <div class="row">
        <div class="grow">
          <Choices
            label="Drag and pinch"
            hideLabel
            value={dragTarget !== undefined}
            options={[
              { value: true, label: 'Move picture' },
              { value: false, label: 'Move map' },
            ]}
            onChange={setMovesPicture}
          />
        </div>
        <button type="button" class="primary" onClick={justLook}>
          Done
        </button>
      </div>
      {/* A field holds on to what was typed in it, so each gesture brings new fields. */}
      <div class="columns" key={gestures}>
        <NumberField
          label="Columns across"
          value={toHundredths(columns)}
          command={(typed) => ({ type: 'editPicture', fields: { width: blockSize(typed, rows, layout).width } })}
        />
        <NumberField
          label="Rows down"
          value={toHundredths(rows)}
          command={(typed) => ({ type: 'editPicture', fields: { height: blockSize(columns, typed, layout).height } })}
        />
      </div>
    </>
  );
}
