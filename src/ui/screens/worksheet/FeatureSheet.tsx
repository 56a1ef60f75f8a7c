import { Dices, RotateCcw, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FeatureFields } from '../../../core/commands/feature';
import { capitalised } from '../../../core/common/words';
import { isInsideHex, subsectionAt, subsectionsOf } from '../../../core/geometry/subsections';
import type { Feature } from '../../../core/records/hex';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { Choices } from '../../kit/Choices';
import { Select } from '../../kit/Select';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { drawn } from '../../shared/diagram/frame';
import { frameOf, HexPicture } from '../../shared/diagram/HexPicture';
import { touched } from '../../shared/diagram/strokes';
import { NumberField } from '../../shared/forms/NumberField';
import { KINDS, landColour, nameOf, placeOf } from '../../shared/hexes/describing';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';

interface Props {
  worksheet: OnScreen;
  feature: Feature;
}

const STATUSES: Feature['status'][] = ['hidden', 'found', 'cleared'];

function Placing({ worksheet, feature }: Props): JSX.Element {
  const { layout } = view.campaign.value;
  const which = { hex: worksheet.hex.label, id: feature.id };
  const { x, y } = drawn(feature.point, layout);
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of one-mile hexes below does the same. */}
      <svg
        class="placing"
        viewBox={frameOf(3)}
        role="img"
        aria-label="Tap to place it"
        onClick={(event) => {
          const point = touched(event, layout);
          if (isInsideHex(point)) void act({ type: 'editFeature', ...which, fields: { point } });
        }}
      >
        <HexPicture
          colour={landColour(worksheet)}
          features={worksheet.hex.features}
          strokes={worksheet.strokes}
          miles
        />
        <circle class="placed" cx={x} cy={y} r={7.5} />
      </svg>
      <small class="placing-hint" aria-live="polite">
        {placeOf(feature, view.rules.value.grid)}. Tap the hex to move it.
      </small>
      <div class="inline">
        <Select
          label="One-mile hex"
          value={subsectionAt(feature.point, 30)}
          options={subsectionsOf(30).map((value) => ({ value, label: String(value) }))}
          onChange={(mile) => act({ type: 'placeInMile', ...which, mile })}
        />
        <button type="button" onClick={() => act({ type: 'rerollFeature', ...which, part: 'place' })}>
          <Dices /> Roll its place
        </button>
      </div>
    </>
  );
}

export function FeatureSheet({ worksheet, feature, onClose }: Props & { onClose(): void }): JSX.Element {
  const { hex } = worksheet;
  const { concealmentDie, concealmentBonus } = view.rules.value;
  const which = { hex: hex.label, id: feature.id };
  const edit = (fields: FeatureFields): Request => ({ type: 'editFeature', ...which, fields });
  const secondWonder = feature.kind === 'wonder' && hex.features.filter(({ kind }) => kind === 'wonder').length > 1;

  // A roll replaces the CS in its field, even if that still has the focus or a fault.
  const [rolls, setRolls] = useState(0);
  async function roll(request: Request): Promise<void> {
    if (await act(request)) setRolls((count) => count + 1);
  }

  const footer = (
    <>
      <button
        type="button"
        class="danger"
        onClick={async () => (await act({ type: 'removeFeature', ...which })) && onClose()}
      >
        <Trash2 /> Delete
      </button>
      <button type="button" class="primary" onClick={onClose}>
        Done
      </button>
    </>
  );

  return (
    <Sheet title={nameOf(feature)} onClose={onClose} footer={footer}>
      <Choices
        label="State"
        hideLabel
        value={feature.status}
        options={STATUSES.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(status) => act(edit({ status }))}
      />
      {feature.status === 'cleared' && (
        <button type="button" onClick={() => roll({ type: 'restockFeature', ...which })}>
          <RotateCcw /> Restock it
        </button>
      )}
      {feature.description && <p class="story prose">{feature.description}</p>}
      {feature.notes && <p class="secret prose">{feature.notes}</p>}
      <div class="feature-reroll">
        <small>A reroll replaces its name and its texts. The old ones stay in the hex’s history.</small>
        <button type="button" onClick={() => roll({ type: 'rerollFeature', ...which, part: 'content' })}>
          <Dices /> Reroll
        </button>
      </div>
      <div class="columns">
        <Select
          label="Kind"
          hint={secondWonder ? 'This hex has a wonder already.' : undefined}
          value={feature.kind}
          options={KINDS.map((value) => ({ value, label: capitalised(value) }))}
          onChange={(kind) => act(edit({ kind }))}
        />
        <div class="inline">
          <NumberField
            key={rolls}
            label="CS (0 is obvious)"
            value={feature.concealment}
            command={(concealment) => edit({ concealment })}
          />
          <button
            type="button"
            class="icon"
            aria-label={`Roll CS, 1d${concealmentDie}+${concealmentBonus}`}
            onClick={() => roll({ type: 'rerollFeature', ...which, part: 'concealment' })}
          >
            <Dices />
          </button>
        </div>
      </div>
      {feature.status === 'hidden' && (
        <Switch
          label="Moving"
          hint="It takes a new place every watch that is searched."
          checked={feature.moves}
          onChange={(moves) => act(edit({ moves }))}
        />
      )}
      <Placing worksheet={worksheet} feature={feature} />
    </Sheet>
  );
}
