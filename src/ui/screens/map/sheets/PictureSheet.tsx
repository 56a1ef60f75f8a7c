import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../../kit/Field';
import { Sheet } from '../../../kit/Sheet';
import { Switch } from '../../../kit/Switch';
import type { Box } from '../../../shared/map/draw/hex-index';
import { ask } from '../../../shared/session/ask';
import { act, messageOf, refusalOf, send } from '../../../shared/session/send';
import { sendStorage } from '../../../shared/session/send-storage';
import { type Chart, chartCaughtUp } from '../state/chart';
import { closeSheet, mode, selected, shown } from '../state/tools';

const USUAL_OPACITY = 0.7;

/** A box of this shape that covers most of what is in sight. */
function inSight(aspect: number): Box {
  const { viewport } = shown;
  const middle = viewport?.pointAt(viewport.middle) ?? { x: 0, y: 0 };
  const across = viewport
    ? (Math.min(viewport.size.width, viewport.size.height * aspect) * 0.9) / viewport.camera.scale
    : 10;
  const [width, height] = [Math.max(2, across), Math.min(1500, Math.max(2, across / aspect))];
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

/** A picture of the same shape as the last is taken to be a corrected copy, and keeps its lining up. */
function placeFor(aspect: number, { picture, image }: Chart): Box & { opacity: number } {
  // The kept image was scaled down to whole pixels, so its shape may be out by one of them.
  const sameShape = image && Math.abs(image.width - image.height * aspect) <= Math.max(1, aspect);
  if (!picture || !sameShape) return { opacity: picture?.opacity ?? USUAL_OPACITY, ...inSight(aspect) };
  const { x, y, width, height, opacity } = picture;
  return { x, y, width, height, opacity };
}

function lineUp(): void {
  mode.value = { is: 'lining up' };
  selected.value = undefined;
  closeSheet();
}

export function PictureSheet({ chart }: { chart: Chart }): JSX.Element {
  const { picture } = chart;
  const [state, setState] = useState<{ busy?: true; error?: string | undefined }>({});

  async function choose(input: HTMLInputElement): Promise<void> {
    const [chosen] = input.files ?? [];
    if (!chosen) return;
    setState({ busy: true });
    try {
      const { image, aspect } = await ask('scalePicture', { file: chosen });
      const stored = { file: await sendStorage({ type: 'storeFile', file: image }), type: image.type };
      const error = refusalOf(await send({ type: 'setPicture', picture: { ...stored, ...placeFor(aspect, chart) } }));
      await chartCaughtUp();
      if (error) setState({ error });
      else lineUp();
    } catch (error) {
      setState({ error: messageOf(error) });
    }
    input.value = '';
  }

  return (
    <Sheet title="Your own map" onClose={closeSheet}>
      <Field
        label={picture ? 'Another picture' : 'Picture'}
        error={state.error}
        hint={
          state.busy
            ? 'Reading it…'
            : 'A scan, photo or drawing of up to 25 MB. It stays on this device, and goes into backups.'
        }
      >
        {(control) => (
          <input {...control} type="file" accept="image/*" onChange={({ currentTarget }) => choose(currentTarget)} />
        )}
      </Field>
      {!picture && (
        <p class="soft">
          It is laid where you are looking. If its hexes are numbered, first move the party to its hex by that number:
          More, on Play, has Place party.
        </p>
      )}
      {picture && (
        <>
          <Field label="Strength" hint="How much of the picture shows through the terrain.">
            {(control) => (
              <input
                {...control}
                class="map-slider"
                type="range"
                min={0}
                max={100}
                step={5}
                value={picture.opacity * 100}
                onChange={({ currentTarget }) =>
                  act({ type: 'editPicture', fields: { opacity: currentTarget.valueAsNumber / 100 } })
                }
              />
            )}
          </Field>
          <Switch
            label="Fit for the players"
            hint="They see it inside the hexes that they have seen, with all that is marked on it."
            checked={picture.forPlayers === true}
            onChange={(fit) =>
              act({ type: 'editPicture', fields: { forPlayers: fit || undefined } }).then(chartCaughtUp)
            }
          />
          <div class="row">
            <button type="button" class="danger" onClick={() => act({ type: 'setPicture', picture: undefined })}>
              Remove picture
            </button>
            <button type="button" class="primary" onClick={lineUp}>
              Line it up
            </button>
          </div>
        </>
      )}
    </Sheet>
  );
}
